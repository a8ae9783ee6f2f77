import type { GameEvent } from './events.ts';
import type { Match } from './match/match.ts';
import type { Setup } from './setup.ts';
import type { Player } from './well.ts';

/** The whole state of play. It survives `structuredClone`, and a copy plays on identically. */
export interface Game {
  setup: Setup;
  /** By seat. */
  players: Player[];
  match?: Match;
}

/** Is called with each event, and with the seat in whose well it happened. */
export type Report = (event: GameEvent, seat: number) => void;
