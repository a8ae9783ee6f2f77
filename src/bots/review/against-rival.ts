// The faults that show only with the rival in view. Each is a fact about what a move sends, cancels
// or lets in, and counts only if another move was better: for the chance of winning, or for the bot.
import type { Mark, Reason } from '../../engine/mark.ts';
import type { GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import type { Choice } from '../bot.ts';
import { sizeOf } from '../hints/line.ts';
import type { Move } from '../moves.ts';
import { consequenceOf, rivalOf, type Consequence } from './consequence.ts';
import { prospectsIn, THREAT, type Prospects } from './prospects.ts';
import type { Sequel } from './sequel.ts';

interface Option extends Consequence {
  choice: Choice;
  value: number;
}

interface Compared {
  game: GameName;
  own: Prospects;
  rival: Prospects;
  played: Option;
  better: Option;
  /** Unknown for a second try. */
  sequel?: Sequel;
}

type Figures = Pick<Mark, 'before' | 'after' | 'best'>;
type Test = (compared: Compared) => Figures | false;

/** An attack that is worth saving for the right moment. */
const MAIN_ATTACK: Record<GameName, number> = { lines: 4, chains: 30 };
/** In rows: the room under which a stack is too high to take garbage on, and over which it is low. */
const LITTLE_ROOM: Record<GameName, number> = { lines: 5, chains: 3 };
const MUCH_ROOM: Record<GameName, number> = { lines: 10, chains: 5 };
const ROWS_SAVED = 2;
const WINNING_CHANCE = 0.8;
/** The smallest loss of chance that counts as a mistake. */
const NOTICEABLE_CHANCE = 0.08;
/** Of the moves that attack, and of those that do not, only the bot's best few are tried. */
const MOST_TRIED = 4;

const rowsOf = (game: GameName, amount: number) =>
  game === 'lines' ? amount : Math.floor(amount / SPECS.chains.widths.initial);
const heightOf = (game: GameName, { room }: Prospects) =>
  SPECS[game].heights.initial - rowsOf(game, room);

/** Whether the player never sent as much as half of what the better move does, while there was time. */
const wasPassedUp = ({ played, better, sequel }: Compared) =>
  2 * (played.attack + (sequel?.attack ?? 0)) < better.attack;

const botPrefers = ({ played, better }: Compared) => better.value > played.value;

// The first test that finds something gives the reason.
const TESTS: Partial<Record<Reason, Test>> = {
  missedWin(c) {
    const { rival, played, better } = c;
    const sent = better.rival.waiting - rival.waiting;
    const needed = rival.room + better.answer - rival.waiting;
    const wins = needed > 0 && sent >= needed && better.chance >= WINNING_CHANCE;
    if (!wins || !wasPassedUp(c) || c.sequel?.isWon) return false;
    // The rival may count in other units.
    const before = Math.ceil(((better.attack - better.cancelled) * needed) / sent);
    return { before: before + better.cancelled, after: played.attack, best: better.attack };
  },
  tookGarbageHigh: (c) =>
    c.played.taken > c.better.taken &&
    rowsOf(c.game, c.played.own.room) < LITTLE_ROOM[c.game] &&
    rowsOf(c.game, c.better.own.room - c.played.own.room) >= ROWS_SAVED &&
    c.better.cancelled < THREAT[c.game] &&
    botPrefers(c) && {
      before: c.own.waiting,
      after: heightOf(c.game, c.played.own),
      best: heightOf(c.game, c.better.own),
    },
  noCounter: (c) =>
    c.better.cancelled >= c.played.cancelled + THREAT[c.game] &&
    (c.sequel ? c.sequel.arrived > 0 : c.played.taken > 0) &&
    wasPassedUp(c) && {
      before: c.own.waiting,
      after: c.played.cancelled,
      best: c.better.cancelled,
    },
  firedLate: (c) =>
    c.better.attack >= MAIN_ATTACK[c.game] &&
    c.sequel !== undefined &&
    c.sequel.arrived >= THREAT[c.game] &&
    wasPassedUp(c) && { before: 0, after: c.sequel.arrived, best: c.better.attack },
  wastedOnCancel: (c) =>
    c.played.attack >= MAIN_ATTACK[c.game] &&
    c.played.cancelled > 0 &&
    c.played.own.ready < MAIN_ATTACK[c.game] &&
    c.better.own.ready >= MAIN_ATTACK[c.game] &&
    c.better.taken + c.better.cancelled >= c.own.waiting &&
    rowsOf(c.game, c.better.own.room) >= MUCH_ROOM[c.game] &&
    botPrefers(c) && { before: c.own.waiting, after: c.played.attack, best: 0 },
  firedIntoAnswer(c) {
    const { own, rival, played, better } = c;
    const isSpent = played.attack >= MAIN_ATTACK[c.game] && played.own.ready < played.attack / 2;
    const isAnswered = rival.readyLinks > 0 && rival.ready > played.rival.waiting;
    if (!isSpent || !isAnswered || own.waiting > 0 || better.attack > 0 || !botPrefers(c))
      return false;
    const best = Math.round((rival.ready * played.attack) / Math.max(played.rival.waiting, 1));
    return { before: 0, after: played.attack, best };
  },
};

export const isAgainstRival = (reason: Reason): boolean => reason in TESTS;

export interface RivalFault {
  cost: number;
  fault: Omit<Mark, 'grade'>;
  better: Choice;
}

/** What the bot makes of a move. */
interface Opinion {
  choice: Choice;
  /** Best first. */
  choices: Choice[];
  /** The smallest loss of value that counts as a mistake. */
  noticeableLoss: number;
  /** Whether a quick person could have played it. */
  isWithinReach: (choice: Choice) => boolean;
}

export function faultAgainstRival(
  move: Move,
  seat: number,
  { choice, choices, noticeableLoss, isWithinReach }: Opinion,
  sequel?: Sequel,
): RivalFault | null {
  const { game } = move.game.players[seat];
  const optionOf = (each: Choice): Option[] => {
    const consequence = consequenceOf(move, seat, each.placement);
    return consequence ? [{ ...consequence, choice: each, value: each.value }] : [];
  };
  const played = optionOf(choice).at(0);
  if (!played) return null;
  const all = prospectsIn(move.game);
  const position = { game, own: all[seat], rival: all[rivalOf(move.game, seat)], played, sequel };
  const costOf = ({ chance, value }: Option) =>
    Math.max((chance - played.chance) / NOTICEABLE_CHANCE, (value - played.value) / noticeableLoss);
  const attacks = choices
    .filter(({ now }) => sizeOf(now) > 0)
    .toSorted((a, b) => sizeOf(b.now) - sizeOf(a.now));
  const options = [...new Set([...attacks.slice(0, MOST_TRIED), ...choices.slice(0, MOST_TRIED)])]
    .flatMap(optionOf)
    .filter((option) => costOf(option) >= 1)
    .toSorted((a, b) => costOf(b) - costOf(a));
  for (const [reason, test] of Object.entries(TESTS)) {
    for (const better of options) {
      const figures = test({ ...position, better });
      if (!figures || !isWithinReach(better.choice)) continue;
      const cells = better.choice.placement.blocks.map(({ x, y }) => ({ x, y }));
      return {
        cost: costOf(better),
        better: better.choice,
        fault: { reason: reason as Reason, ...figures, cells },
      };
    }
  }
  return null;
}
