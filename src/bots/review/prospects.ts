// How each seat of a match stands, in the few figures that decide who wins.
import { targetAt } from '../../engine/chains/attack.ts';
import { NUISANCE } from '../../engine/chains/resolve.ts';
import type { ChainsRules } from '../../engine/chains/rules.ts';
import type { ChainsPlayer } from '../../engine/chains/player.ts';
import { blocksOf, stackHeight, widthOf, type Field } from '../../engine/field.ts';
import { seatsOf, type Game } from '../../engine/game.ts';
import { wellHeightOf } from '../../engine/lines/player.ts';
import { exchanged } from '../../engine/match/attacks.ts';
import { totalOf } from '../../engine/match/garbage.ts';
import { matchContextOf, rulesAt, tickWell } from '../../engine/seat.ts';
import type { GameName } from '../../engine/setup.ts';
import { sumOf } from '../../engine/table.ts';
import { bitsOf } from '../chains/bits.ts';
import { linksWithinReach } from '../chains/evaluate.ts';
import { plainPoints } from '../chains/worth.ts';
import { snapshotOf } from '../moves.ts';
import { botsCanPlay } from '../scope.ts';
import { blocksOverHoles, readyRows, roomAtSpawn } from './measures.ts';

/** Amounts are in the seat's own units: rows, or nuisance. */
export interface Prospects {
  isOut: boolean;
  /** The garbage that would fill the well, and what is on its way. */
  room: number;
  waiting: number;
  /** What the seat could send with its next few pieces, and the links of that chain. */
  ready: number;
  readyLinks: number;
  /** The blocks that lie over holes, or the nuisance in the field. */
  mess: number;
  /** The links of the chain that it has just fired. */
  firedLinks: number;
}

/** The least garbage that is worth answering. */
export const THREAT: Record<GameName, number> = { lines: 3, chains: 12 };

/** What good play adds to a chain. */
export const LINKS_A_PAIR = 0.35;

const QUAD = 4;

function inLines(field: Field) {
  return {
    room: Math.max(wellHeightOf(field) - stackHeight(field), 0),
    ready: Math.min(readyRows(field), QUAD),
    readyLinks: 0,
    mess: blocksOverHoles(field),
  };
}

/** What a plain chain of so many links would send now. */
export function nuisanceOf(links: number, game: Game, seat: number): number {
  const rules = rulesAt(game, seat);
  if (rules.game !== 'chains') return 0;
  const target = targetAt(matchContextOf(game, seat)?.marginClock ?? 0, rules.attack);
  return Math.floor(plainPoints(links, rules.scoring) / target);
}

function inChains(game: Game, seat: number, rules: ChainsRules) {
  const { field } = game.players[seat];
  const readyLinks = botsCanPlay(rules, field) ? linksWithinReach(bitsOf(field)) : 0;
  return {
    room: widthOf(field) * Math.max(roomAtSpawn(field), 0),
    ready: nuisanceOf(readyLinks, game, seat),
    readyLinks,
    mess: blocksOf(field).filter(({ kind }) => kind === NUISANCE).length,
  };
}

/** Plays a well on until it has a piece, and gives the links of its chain. */
export function playToRest(game: Game, seat: number): number {
  const player = game.players[seat];
  let links = 0;
  while (!player.piece && !player.outcome && !player.isAway) {
    tickWell(game, seat);
    links = Math.max(links, (player as Partial<ChainsPlayer>).links ?? 0);
  }
  return links;
}

/** All that is in the seat's garbage queue, on its way there, or about to leave for it. */
function waitingFor(game: Game, seat: number): number {
  const all = game.match?.garbage ?? [];
  const rules = rulesAt(game, seat);
  const leaving = all.map(({ target, outgoing, separate }, from) =>
    target === seat ? exchanged(outgoing + sumOf(separate), game.players[from].game, rules) : 0,
  );
  const inFlight = sumOf(all[seat].inFlight.map(({ amount }) => amount));
  const share = Math.floor((sumOf(leaving) * rules.garbagePercent) / 100);
  return totalOf(all[seat].incoming) + inFlight + share;
}

/** By seat. A chain that is under way counts as played out, since anyone can see how it will end. */
export function prospectsIn(match: Game): Prospects[] {
  const game = match.players.every(({ piece }) => piece) ? match : snapshotOf(match);
  const fired = seatsOf(game).map((seat) => playToRest(game, seat));
  return game.players.map(({ field, outcome }, seat) => {
    const rules = rulesAt(game, seat);
    return {
      isOut: outcome === 'lost',
      waiting: waitingFor(game, seat),
      firedLinks: fired[seat],
      ...(rules.game === 'lines' ? inLines(field) : inChains(game, seat, rules)),
    };
  });
}
