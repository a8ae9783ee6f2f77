import { expect } from 'chai';
import { MATCH_MODE, TOGETHER_MODE } from '../../src/catalogue/catalogue.ts';
import { PEOPLES_RULES, RULE_SETS } from '../../src/catalogue/shared-options.ts';
import { makeSetup, makeVariant, PERSON } from '../../src/catalogue/variant.ts';
import { ACTIONS } from '../../src/engine/action.ts';
import { resolve } from '../../src/engine/chains/resolve.ts';
import {
  blocksOf,
  cellAt,
  moved,
  rowsOf,
  stackHeight,
  withBlocks,
} from '../../src/engine/field.ts';
import { act, outcomeOf, startGame, tick, viewOf } from '../../src/engine/game.ts';
import { Recording } from '../../src/engine/history/recording.ts';
import { withoutFullRows } from '../../src/engine/lines/lock.ts';
import { SPECS } from '../../src/engine/specs.ts';

export const words = (text) => text.split(/\s+/).filter(Boolean);

const RIVAL_LEVELS = { [MATCH_MODE]: 2, [TOGETHER_MODE]: PERSON };

/** `name` is like 'lines/zen'. `rival` is a game, for a match, and `preset` names its rules. Other keys are options. */
export function variantOf(name, { rival, seat, preset = 'standard', ...others } = {}) {
  const rules = (preset === 'retro' ? PEOPLES_RULES.words : RULE_SETS).indexOf(preset);
  const options = { ...others, rules };
  const [game, mode] = name.split('/');
  const opponent =
    mode in RIVAL_LEVELS ? { game: rival ?? 'chains', level: RIVAL_LEVELS[mode] } : undefined;
  return makeVariant({ game, mode, options, seat, rival: opponent });
}

/** As for `variantOf`, with the board's keys too: `rows` is board text. `rules` are overrides. */
export function setupOf(name, choices = {}) {
  const { seed = 1, rows, queue, hold, width, height, goal, rules } = choices;
  const variant = variantOf(name, choices);
  const board = {
    width: width ?? SPECS[variant.game].widths.initial,
    height: height ?? SPECS[variant.game].heights.initial,
    rows: words(rows ?? ''),
    queue: words(queue ?? ''),
    hold: hold ?? null,
  };
  const hasBoard = rows || queue || hold || width;
  const setup = makeSetup(variant, { seed, goal, board: hasBoard ? board : undefined });
  for (const { overrides } of setup.seats) Object.assign(overrides, rules);
  return setup;
}

/** A recording's replay, as it is stored and shared. */
export const labelled = (name, { replay }, choices) => ({
  variant: variantOf(name, choices),
  ...replay,
});

export const start = (name, choices) => startGame(setupOf(name, choices));
export const record = (name, choices) => new Recording(start(name, choices));

/** Here and below, `subject` is a game or a recording. */
const gameOf = (subject) => (subject instanceof Recording ? subject.game : subject);
export const playerOf = (subject) => gameOf(subject).players[0];

/**
 * Plays a script and returns its events. A word is an action, a number of ticks, `sink` (down as
 * far as it goes), `next` (ticks until there is a piece) or `best` (a whole greedy move).
 * `left*3` repeats a word.
 */
export function play(subject, script) {
  const events = [];
  const report = (event) => events.push(event);
  const recorded = subject instanceof Recording;
  const send = (action) =>
    recorded ? subject.act(0, action, report) : act(subject, 0, action, report);
  const wait = () => (recorded ? subject.tick(report) : tick(subject, report));
  const run = (word) => {
    if (ACTIONS.includes(word)) send(word);
    else if (word === 'sink') while (send('down'));
    else if (word === 'next')
      while (!playerOf(subject).piece && !outcomeOf(gameOf(subject), 0)) wait();
    else if (word === 'best') [...greedyMove(gameOf(subject)), 'next'].forEach(run);
    else if (/^\d+$/.test(word)) for (let i = 0; i < Number(word); i++) wait();
    else throw new Error(`Unknown word in script: ${word}`);
  };
  for (const [word, times = 1] of words(script).map((each) => each.split('*'))) {
    for (let i = 0; i < Number(times); i++) run(word);
  }
  return events;
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

/** Repeats the script until the game ends, and returns its events. */
export function playToEnd(subject, script, limit = 2000) {
  const events = [];
  for (let i = 0; i < limit && !outcomeOf(gameOf(subject), 0); i++)
    events.push(...play(subject, script));
  return events;
}

/** The well as board text, with the piece in lower case. */
export function expectBoard(subject, text) {
  const { field, piece } = viewOf(gameOf(subject), 0);
  const falling = piece.map((block) => ({ ...block, kind: block.kind.toLowerCase() }));
  expect(rowsOf(withBlocks(field, falling)).join('\n')).to.equal(words(text).join('\n'));
}

/** The stack alone as board text. */
export function expectStack(subject, text) {
  expect(rowsOf(playerOf(subject).field).join('\n')).to.equal(words(text).join('\n'));
}

/** Cells as 'x,y x,y', by column and then row. */
export const cellsOf = (points) =>
  points
    .toSorted((a, b) => a.x - b.x || a.y - b.y)
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');

export const pieceCells = (subject) => cellsOf(viewOf(gameOf(subject), 0).piece);

export const COSTS = {
  lines({ field, piece }) {
    const isFree = ({ x, y }) => cellAt(field, x, y - 1) === '.';
    while (piece.every(isFree)) piece = piece.map((block) => moved(block, 0, -1));
    const locked = withBlocks(field, piece);
    const after = withoutFullRows(locked);
    const isEmpty = (x, y) => cellAt(after, x, y) === '.';
    let cost = piece.reduce((sum, { y }) => sum + y, 0);
    for (let y = stackHeight(field) + 3; y >= 0; y--) {
      for (let x = 0; x < 10; x++) {
        if (!isEmpty(x, y)) continue;
        const walls = !isEmpty(x - 1, y) + !isEmpty(x + 1, y);
        cost += 3 * walls + (walls === 2 ? 3 : 0) + (isEmpty(x, y + 1) ? 0 : 25);
      }
    }
    return cost;
  },
  chains({ field, ghost, fatal }) {
    const after = resolve(withBlocks(field, ghost)).field;
    return blocksOf(after).reduce((cost, { x, y, kind }) => {
      const joins = (cellAt(after, x + 1, y) === kind) + (cellAt(after, x, y + 1) === kind);
      return cost + 10 + y * (x === fatal.x ? 2 : 1) - 6 * joins;
    }, 0);
  },
};

/** The actions that drop the piece where it leaves the tidiest stack. */
export function greedyMove(game) {
  if (!playerOf(game).piece || outcomeOf(game, 0)) return [];
  let best = { cost: Infinity, actions: [] };
  for (const turns of [[], ['cw'], ['ccw'], ['cw', 'cw']]) {
    for (const way of ['left', 'right']) {
      const trial = structuredClone(game);
      const actions = turns.filter((turn) => act(trial, 0, turn));
      while (playerOf(trial).piece && playerOf(trial).pieces === playerOf(game).pieces) {
        const cost = COSTS[game.players[0].game](viewOf(trial, 0));
        if (cost < best.cost) best = { cost, actions: [...actions] };
        if (!act(trial, 0, way)) break;
        actions.push(way);
      }
    }
  }
  return [...best.actions, 'drop'];
}
