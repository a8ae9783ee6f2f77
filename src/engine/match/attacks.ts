import type { RuleSet } from '../rule-set.ts';
import { rulesAt } from '../seat.ts';
import type { GameName } from '../setup.ts';
import type { Game, Report } from '../state.ts';
import { addIncoming, type Attack, type Garbage } from './garbage.ts';
import { isPlayingRound, rivalOf, type Match } from './match.ts';

/** What an attack from a player of `sender` comes to for a seat with these rules, before any handicap. */
export const exchanged = (amount: number, sender: GameName, rules: RuleSet): number =>
  rules.game === 'chains' && sender === 'lines'
    ? Math.ceil((amount * rules.gaugePercent) / 100)
    : amount;

/** Nothing is lost to rounding, so at 50% every second single row does arrive. */
function shareOf(amount: number, percent: number, garbage: Garbage): number {
  if (percent === 100) return amount;
  const hundredths = amount * percent + (garbage.fraction ?? 0);
  garbage.fraction = hundredths % 100;
  return Math.floor(hundredths / 100);
}

/** As a seat's tick ends: makes an attack of what it has to send, or of the end of its chain. */
export function sendAttack(
  game: Game,
  match: Match,
  seat: number,
  wasChaining: boolean,
  report: Report,
): void {
  const { tick, game: name } = game.players[seat];
  const garbage = match.garbage[seat];
  const { outgoing, separate, isChaining, received: seen } = garbage;
  const hasChainEnded = wasChaining && !isChaining;
  if (outgoing > 0 || hasChainEnded) separate.push(outgoing);
  for (const whole of separate.splice(0)) {
    const rules = rulesAt(game, rivalOf(seat));
    const amount = shareOf(exchanged(whole, name, rules), rules.garbagePercent, garbage);
    match.garbage[rivalOf(seat)].inFlight.push({ tick, amount, isChaining, seen });
    garbage.sent.push(amount);
    if (amount > 0) report({ type: 'attack', amount }, seat);
  }
  garbage.outgoing = 0;
}

/** Two attacks that pass each other cancel. Gives what is left of the one that has arrived. */
function cancelInFlight({ sent }: Garbage, { amount, seen }: Attack): number {
  for (let number = seen; number < sent.length; number++) {
    const cancelled = Math.min(amount, sent[number]);
    sent[number] -= cancelled;
    amount -= cancelled;
  }
  return amount;
}

/** Whether the seat is in play, and has reached the tick of an attack that it has not received. */
export function canReceive({ match, players }: Game, seat: number): boolean {
  const { tick } = players[seat];
  if (!match || !isPlayingRound(match, tick) || match.topOuts[seat] !== null) return false;
  return (match.garbage[seat].inFlight.at(0)?.tick ?? Infinity) <= tick;
}

/** Takes the rival's next attack into the garbage queue, and tells whether it could. */
export function receive(game: Game, seat: number): boolean {
  const { match, players, setup } = game;
  if (!match || !canReceive(game, seat)) return false;
  const { tick, game: name } = players[seat];
  const garbage = match.garbage[seat];
  const [attack] = garbage.inFlight.splice(0, 1);
  garbage.received++;
  // Rows and nuisance are different units, so only attacks within one game can cancel.
  const cancels = name === players[rivalOf(seat)].game && !setup.instantAttacks;
  const amount = cancels ? cancelInFlight(garbage, attack) : attack.amount;
  const readyAt = tick - match.startTick + rulesAt(game, seat).garbageDelay;
  addIncoming(garbage, amount, attack.isChaining ? null : readyAt);
  return true;
}

/** Takes every attack that is due, and tells how many there were. */
export function receiveAll(game: Game, seat: number): number {
  let count = 0;
  while (receive(game, seat)) count++;
  return count;
}
