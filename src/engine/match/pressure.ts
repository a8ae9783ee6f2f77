// Attacks on a player who has no rival. They join the same garbage queue as in a match, so each
// game's own rules cancel them and let them land. Replays depend on every value here.
import { widthOf } from '../field.ts';
import { draw } from '../random.ts';
import type { RuleSet } from '../rule-set.ts';
import type { Pressure } from '../setup.ts';
import { sumOf } from '../table.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { Player } from '../well.ts';
import { addIncoming, shareOf, totalOf, type Garbage } from './garbage.ts';

const TICKS_A_MINUTE = 60 * TICKS_PER_SECOND;
/** In a match, nuisance waits for the end of the chain that makes it. This stands in for that chain. */
const CHAIN_TICKS = 4 * TICKS_PER_SECOND;
/** No more is sent while so many rows wait, so that a game which is left alone does not grow. */
const MOST_WAITING_ROWS = 40;

const unitsARow = ({ game, field }: Player) => (game === 'chains' ? widthOf(field) : 1);

const isFull = (player: Player, { incoming }: Garbage) =>
  totalOf(incoming) >= MOST_WAITING_ROWS * unitsARow(player);

/** The tick of the first attack at the set rate that comes after `tick`. */
function attackAfter(tick: number, { rate, burst }: Pressure): number {
  if (rate === 0) return Infinity;
  const sent = Math.floor((tick * rate) / (burst * TICKS_A_MINUTE));
  return Math.ceil(((sent + 1) * burst * TICKS_A_MINUTE) / rate);
}

/** The next tick that changes the garbage queue, if the player does nothing. */
export function nextPressureTick(player: Player, garbage: Garbage, pressure: Pressure): number {
  if (garbage.outgoing > 0 || garbage.separate.length > 0) return player.tick + 1;
  return isFull(player, garbage) ? Infinity : attackAfter(player.tick, pressure);
}

const isMessy = ({ random }: Garbage, { mess }: Pressure) => draw(random, 100) < mess;

/** The rows of one entry of the queue share a hole, so a messy attack makes several. */
function entriesOf(rows: number, garbage: Garbage, pressure: Pressure): number[] {
  const entries: number[] = [];
  for (let row = 0; row < rows; row++) {
    if (row === 0 || isMessy(garbage, pressure)) entries.push(1);
    else entries[entries.length - 1]++;
  }
  return entries;
}

/** Up to a row more or less than whole rows, which comes to the same rate in the end. */
function burstOf(player: Player, garbage: Garbage, pressure: Pressure): number {
  const row = unitsARow(player);
  const isRagged = row > 1 && isMessy(garbage, pressure);
  return pressure.burst * row + (isRagged ? draw(garbage.random, 2 * row - 1) - (row - 1) : 0);
}

/** What is left of the player's attacks after cancelling. A chain's links leave together, at its end. */
function takeOutgoing(garbage: Garbage): number[] {
  if (garbage.isChaining) return [];
  const attacks = [...garbage.separate.splice(0), garbage.outgoing].filter((amount) => amount > 0);
  garbage.outgoing = 0;
  // Only their sum matters, so a long game keeps one figure.
  const [exchange] = garbage.exchanges;
  if (attacks.length > 0) exchange.sent = [sumOf([...exchange.sent, ...attacks])];
  return attacks;
}

/** As a tick ends: queues what comes back, and the attack that is due at the set rate. */
export function applyPressure(
  player: Player,
  garbage: Garbage,
  pressure: Pressure,
  { game, garbageDelay }: RuleSet,
): void {
  const queue = (amount: number) => {
    const readyAt = player.tick + garbageDelay + (game === 'chains' ? CHAIN_TICKS : 0);
    for (const part of game === 'lines' ? entriesOf(amount, garbage, pressure) : [amount])
      addIncoming(garbage, garbage.target, part, readyAt);
  };
  for (const amount of takeOutgoing(garbage))
    queue(shareOf(amount, pressure.backfire, garbage.exchanges[0]));
  if (attackAfter(player.tick - 1, pressure) === player.tick && !isFull(player, garbage))
    queue(burstOf(player, garbage, pressure));
}
