import { expect } from 'chai';
import { proxy } from 'comlink';
import { SOLVE_LIMITS } from '../../../src/bots/solve-limits.ts';
import { solve } from '../../../src/bots/solve.ts';
import { BotWorker } from '../../../src/widgets/bot-worker.ts';
import { start } from '../../support/play.ts';
import { goalOf } from '../../support/puzzle.ts';
import { makeHost } from '../host.ts';
import { until } from '../input/rig.ts';

const question = (rows, queue, goal = 'links 1') => [
  start('chains/puzzle', { rows, queue, goal: goalOf(goal) }),
  SOLVE_LIMITS,
];

const reds = question('RR....', 'RR');
const blues = question('....BB', 'BB');

describe('BotWorker', () => {
  const { warn } = console;
  let worker, warnings;
  const ask = (args, options) => worker.run((searches) => searches.solve(...args), options);
  const failureOf = (answer) => answer.then(expect.fail, (error) => error);

  beforeEach(() => {
    worker = new BotWorker(makeHost());
    warnings = [];
    console.warn = (error) => warnings.push(error);
  });

  afterEach(() => {
    worker.hostDisconnected();
    console.warn = warn;
  });

  it('gives each of two open questions its own answer and its own progress', async () => {
    const told = { reds: [], blues: [] };
    const answers = await Promise.all([
      ask([...reds, proxy((part) => told.reds.push(part))]),
      ask([...blues, proxy((part) => told.blues.push(part))]),
    ]);
    const expected = { reds: [], blues: [] };
    expect(answers).to.deep.equal([
      solve(...reds, (part) => expected.reds.push(part)),
      solve(...blues, (part) => expected.blues.push(part)),
    ]);
    expect(answers[0]).not.to.deep.equal(answers[1]);
    await until(() => told.reds.at(-1) === 1 && told.blues.at(-1) === 1);
    expect(told).to.deep.equal(expected);
  });

  it('rejects what is cancelled without a warning, and answers the next question', async () => {
    const cancelling = new AbortController();
    const cancelled = failureOf(ask(reds, { signal: cancelling.signal }));
    cancelling.abort();
    expect(await ask(blues)).to.deep.equal(solve(...blues));
    expect([(await cancelled).name, warnings]).to.deep.equal(['AbortError', []]);
  });

  for (const [fault, args, cause] of [
    ['throws', [start('chains/zen'), SOLVE_LIMITS], 'Only a game with a goal can be solved'],
    ['cannot be sent', [() => {}], 'could not be cloned'],
  ]) {
    it(`reports the cause when a search ${fault}, and answers the next question`, async () => {
      const error = await failureOf(ask(args));
      expect(error.message).to.include(cause);
      expect(warnings).to.deep.equal([error]);
      expect(await ask(reds)).to.deep.equal(solve(...reds));
    });
  }

  it('gives up on a search that outlasts its timeout', async () => {
    const [endless] = question('R.....', 'RG BY RB GY RY GB RG BY RB GY', 'links 5');
    const limits = { solutions: Infinity, fields: Infinity };
    const error = await failureOf(ask([endless, limits], { timeoutMs: 50 }));
    expect(error.message).to.include('no answer in 50 ms');
  });
});
