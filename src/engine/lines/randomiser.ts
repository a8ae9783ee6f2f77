import { drawFrom, makeRandom, shuffled, type Random } from '../random.ts';
import { tournamentSeed } from '../tournament-seed.ts';
import { KINDS, type Kind } from './piece.ts';

/** A generator of pieces. Some remember the last that they dealt, with the newest first. */
export interface PieceRandom extends Random {
  history?: Kind[];
}

interface Randomiser {
  start(seed: number): PieceRandom;
  /** One piece or more. */
  deal(random: PieceRandom, seed: number): Kind[];
}

const bag: Randomiser = { start: makeRandom, deal: (random) => shuffled(random, KINDS) };

const uniform: Randomiser = { start: makeRandom, deal: (random) => [drawFrom(random, KINDS)] };

const TOURNAMENT_ORDER: readonly Kind[] = ['T', 'J', 'Z', 'O', 'S', 'L', 'I'];
/** The console's number for each piece, which a second roll depends on. */
const CODES: Record<Kind, number> = { T: 2, J: 7, Z: 8, O: 10, S: 11, L: 14, I: 18 };

const stepped = (register: number) =>
  (register >> 1) | ((((register >> 1) ^ (register >> 9)) & 1) << 15);

/** Rolls one of eight, and rolls again for the eighth or a repeat. Its state is laid out as its seed is. */
const tournament: Randomiser = {
  start: (seed) => ({ state: tournamentSeed(seed), history: [] }),
  deal(random, seed) {
    const last = random.history?.at(0);
    const count = (random.state + 1) & 0xff;
    let register = random.state >> 8;
    const fifthDigit = (seed >> 4) & 15;
    for (let steps = (fifthDigit || 16) + 3; steps > 0; steps--) register = stepped(register);
    let kind = TOURNAMENT_ORDER.at(((register >> 8) + count) % 8);
    if (!kind || kind === last) {
      register = stepped(register);
      kind = TOURNAMENT_ORDER[(((register >> 8) % 8) + (last ? CODES[last] : 0)) % KINDS.length];
    }
    random.state = (register << 8) | count;
    random.history = [kind];
    return [kind];
  },
};

const HISTORY_ORDER: readonly Kind[] = ['I', 'Z', 'S', 'J', 'L', 'O', 'T'];
const FIRST_HISTORY: readonly Kind[] = ['Z', 'Z', 'Z', 'Z'];
/** On a flat floor, these would force an overhang at once or with the next piece. */
const NEVER_FIRST: readonly Kind[] = ['S', 'Z', 'O'];
const REDRAWS = 3;

function drawPiece(random: Random): Kind {
  random.state = (Math.imul(random.state, 0x41c64e6d) + 12345) >>> 0;
  return HISTORY_ORDER[((random.state >>> 10) & 0x7fff) % KINDS.length];
}

function drawFirst(random: Random): Kind {
  const kind = drawPiece(random);
  return NEVER_FIRST.includes(kind) ? drawFirst(random) : kind;
}

/** Each failure draws once more, and only the last of those draws is kept. */
function drawFresh(random: Random, recent: readonly Kind[], redraws = REDRAWS): Kind {
  const kind = drawPiece(random);
  if (!recent.includes(kind)) return kind;
  const extra = drawPiece(random);
  return redraws > 1 ? drawFresh(random, recent, redraws - 1) : extra;
}

/** Tries four times for a piece that is not among the last four. */
const history: Randomiser = {
  start: (seed) => ({ state: seed }),
  deal(random) {
    const kind = random.history ? drawFresh(random, random.history) : drawFirst(random);
    random.history = [kind, ...(random.history ?? FIRST_HISTORY).slice(0, -1)];
    return [kind];
  },
};

/** `none` deals nothing in a game. The sequence of its seed is that of `bag`. */
export const RANDOMISERS = { bag, uniform, none: bag, tournament, history };

export type RandomiserName = keyof typeof RANDOMISERS;

export function sequenceOf(
  { randomiser }: { randomiser: RandomiserName },
  seed: number,
  from: number,
  count: number,
): Kind[] {
  const dealer = RANDOMISERS[randomiser];
  const random = dealer.start(seed);
  const pieces: Kind[] = [];
  while (pieces.length < from + count) pieces.push(...dealer.deal(random, seed));
  return pieces.slice(from, from + count);
}
