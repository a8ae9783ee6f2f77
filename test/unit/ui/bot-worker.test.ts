import { expect } from 'chai';
import { BotWorker } from '../../../src/ui/bot-worker.ts';
import { SOLVE_LIMITS } from '../../../src/bots/solve-limits.ts';
import { solve } from '../../../src/bots/solve.ts';
import { setupOf } from '../play.ts';
import { goalOf, startPuzzle } from '../puzzle.ts';

const question = (rows, queue, goal = 'links 1') => [
  startPuzzle({ ...setupOf('chains/puzzle', { rows, queue }), goal: goalOf(goal) }),
  SOLVE_LIMITS,
];
const reds = question('RR....', 'RR');
const blues = question('....BB', 'BB');

describe('BotWorker', () => {
  let worker;
  beforeEach(() => (worker = new BotWorker({ addController() {} })));
  afterEach(() => worker.hostDisconnected());

  it('gives each of two open questions its own answer and its own progress', async () => {
    const told = [];
    const ask = (args, name) => worker.run('solve', args, { onProgress: () => told.push(name) });
    const answers = await Promise.all([ask(reds, 'reds'), ask(blues, 'blues')]);
    expect(answers).to.deep.equal([solve(...reds), solve(...blues)]);
    expect(answers[0]).not.to.deep.equal(answers[1]);
    expect(told.join(' ')).to.match(/^(reds )+(blues ?)+$/);
  });

  it('gives null for what is cancelled, and answers the next question', async () => {
    const cancelled = worker.run('solve', reds);
    worker.cancel();
    const answers = await Promise.all([cancelled, worker.run('solve', blues)]);
    expect(answers).to.deep.equal([null, solve(...blues)]);
  });

  for (const [fault, args] of [
    ['throws', [null, null]],
    ['cannot be sent', [() => {}]],
  ]) {
    it(`gives null for a search that ${fault}, and answers the next question`, async () => {
      expect(await worker.run('solve', args)).to.equal(null);
      expect(await worker.run('solve', reds)).to.deep.equal(solve(...reds));
    });
  }

  it('gives up on a search that outlasts its patience', async () => {
    const [endless] = question('R.....', 'RG BY RB GY RY GB RG BY RB GY', 'links 5');
    const limits = { solutions: Infinity, fields: Infinity };
    expect(await worker.run('solve', [endless, limits], { timeoutMs: 50 })).to.equal(null);
  });
});
