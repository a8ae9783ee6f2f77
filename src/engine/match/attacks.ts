import type { RuleSet } from '../rule-set.ts';
import { isInRound, rulesAt } from '../seat.ts';
import type { GameName } from '../setup.ts';
import type { Game, Report } from '../state.ts';
import { addIncoming, shareOf, type Attack, type Exchange } from './garbage.ts';
import type { Match } from './match.ts';

/** What an attack from a player of `sender` comes to for a seat with these rules, before any handicap. */
export const exchanged = (amount: number, sender: GameName, rules: RuleSet): number =>
  rules.game === 'chains' && sender === 'lines'
    ? Math.ceil((amount * rules.gaugePercent) / 100)
    : amount;

function launch(match: Match, attack: Omit<Attack, 'seen'>): void {
  const { target, exchanges } = match.garbage[attack.from];
  match.garbage[target].inFlight.push({ ...attack, seen: exchanges[target].received });
  exchanges[target].sent.push(attack.amount);
}

/** As a seat's tick ends: makes an attack of what it has to send, or of the end of its chain. */
export function sendAttack(
  game: Game,
  match: Match,
  from: number,
  wasChaining: boolean,
  report: Report,
): void {
  const { tick, game: name } = game.players[from];
  const garbage = match.garbage[from];
  const { outgoing, separate, isChaining, target, exchanges } = garbage;
  const hasChainEnded = wasChaining && !isChaining;
  if (outgoing > 0 || hasChainEnded) separate.push(outgoing);
  for (const whole of separate.splice(0)) {
    const rules = rulesAt(game, target);
    const amount = shareOf(exchanged(whole, name, rules), rules.garbagePercent, exchanges[target]);
    launch(match, { from, tick, amount, isChaining });
    if (amount > 0) report({ type: 'attack', amount, to: target }, from);
  }
  garbage.outgoing = 0;
}

/**
 * Sends the seat's attacks to another seat from now on, and tells whether that changed anything.
 * It is refused while an attack is about to leave, since that is in the old target's units.
 */
export function setTarget(game: Game, seat: number, target: number, report: Report): boolean {
  const { match, players } = game;
  if (!match || !isInRound(game, seat) || target === seat || target >= players.length) return false;
  const garbage = match.garbage[seat];
  if (target === garbage.target || garbage.outgoing > 0 || garbage.separate.length > 0)
    return false;
  // For the old target the chain ends here, or what it has made so far would never land.
  if (garbage.isChaining)
    launch(match, { from: seat, tick: players[seat].tick + 1, amount: 0, isChaining: false });
  garbage.target = target;
  report({ type: 'aim' }, seat);
  return true;
}

/** Two attacks that pass each other cancel. Gives what is left of the one that has arrived. */
function cancelInFlight({ sent }: Exchange, { amount, seen }: Attack): number {
  for (let number = seen; number < sent.length; number++) {
    const cancelled = Math.min(amount, sent[number]);
    sent[number] -= cancelled;
    amount -= cancelled;
  }
  return amount;
}

/** The next attack on the seat from `from`, or from anyone, if the seat is in play and has reached its tick. */
export function dueAttack(game: Game, seat: number, from?: number): Attack | undefined {
  const inFlight = game.match?.garbage[seat].inFlight;
  const attack = inFlight?.find((each) => each.from === (from ?? each.from));
  const isDue = attack && attack.tick <= game.players[seat].tick && isInRound(game, seat);
  return isDue ? attack : undefined;
}

/** Takes that attack into the garbage queue, and tells whether there was one. */
export function receive(game: Game, seat: number, from?: number): boolean {
  const { match, players, setup } = game;
  const attack = dueAttack(game, seat, from);
  if (!match || !attack) return false;
  const { tick, game: name } = players[seat];
  const garbage = match.garbage[seat];
  const exchange = garbage.exchanges[attack.from];
  garbage.inFlight.splice(garbage.inFlight.indexOf(attack), 1);
  exchange.received++;
  // Rows and nuisance are different units, so only attacks within one game can cancel.
  const cancels = name === players[attack.from].game && !setup.instantAttacks;
  const amount = cancels ? cancelInFlight(exchange, attack) : attack.amount;
  const readyAt = tick - match.startTick + rulesAt(game, seat).garbageDelay;
  addIncoming(garbage, attack.from, amount, attack.isChaining ? null : readyAt);
  return true;
}

export function receiveAll(game: Game, seat: number): void {
  while (receive(game, seat));
}
