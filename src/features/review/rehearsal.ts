import type { Placement } from '../../bots/bot.ts';
import {
  emptyPlacement,
  noteEvent,
  snapshotOf,
  type LoggedMove,
  type Move,
} from '../../bots/moves.ts';
import { findPath } from '../../bots/paths.ts';
import type { Action } from '../../engine/action.ts';
import { canAct, isOver, type Report } from '../../engine/game.ts';
import type { Log } from '../../engine/history/log.ts';
import { Recording } from '../../engine/history/recording.ts';
import { LOGIC } from '../../engine/logic.ts';
import { isInRound, rulesAt } from '../../engine/seat.ts';
import type { SeatSetup } from '../../engine/setup.ts';
import { OtherSeats } from './other-seats.ts';

/** A line is steered slowly enough to follow: before each piece, between presses, and for each row down. */
const TICKS = { look: 30, press: 12, down: 2 };

/** The seat's pieces no longer fall or lock by themselves. */
const withoutGravity = (seat: SeatSetup): SeatSetup => ({
  ...seat,
  overrides: {
    ...seat.overrides,
    falls: false,
    ...(seat.game === 'lines' && { ticksALevel: null }),
  },
});

/**
 * A move played again, by the player or from a `line` of placements. Time stands still while the piece
 * is in hand. At the drop as much passes as the move took in the game, so what waited lands as it would have.
 * Given the game's `logs`, the rivals play as they did until the next piece, and their attacks come.
 */
export class Rehearsal extends Recording {
  /** The player's, once the piece has locked. */
  readonly placement = emptyPlacement();

  /** Whether garbage has fallen where the rest of the line was to go. */
  isCutShort = false;

  readonly #field;
  #others?: OtherSeats;
  readonly #isSteered: boolean;
  #line: Placement[];
  #path: Action[] = [];
  #wait = TICKS.look;

  constructor(
    private readonly move: Move & Partial<LoggedMove>,
    private readonly seat: number,
    line?: readonly Placement[],
    logs?: readonly Log[],
  ) {
    super(snapshotOf(move.game));
    this.#others = logs && move.marks && new OtherSeats(logs, move.marks, seat);
    this.#stopGravity();
    this.#field = move.game.players[seat].field;
    this.#isSteered = !line;
    this.#line = [...(line ?? [])];
  }

  /** Whether all that the move or the line has set off is over. */
  get isDone(): boolean {
    const { game, seat } = this;
    if (isOver(game) || !isInRound(game, seat)) return true;
    return canAct(game, seat) && !this.#isToSteer && this.#line.length + this.#path.length === 0;
  }

  get #hasDropped(): boolean {
    const { game, move, seat } = this;
    return game.players[seat].pieces > move.game.players[seat].pieces;
  }

  get #isToSteer(): boolean {
    return this.#isSteered && this.placement.blocks.length === 0;
  }

  override act(_seat: number, action: Action, report?: Report): boolean {
    return this.#isToSteer && this.#act(action, report);
  }

  override tick(report?: Report): void {
    const { game, seat } = this;
    const player = game.players[seat];
    if (this.isDone) return;
    if (!player.piece || !LOGIC[player.game].isIdle(player, rulesAt(game, seat)))
      this.#passTick(this.#noting(report));
    else if (!this.#isSteered && --this.#wait <= 0) this.#steerLine(report);
  }

  /** A rival who follows a log keeps it, since their presses were made under it. */
  #stopGravity(): void {
    const { setup } = this.game;
    const seats = setup.seats.map((each, seat) =>
      this.#others && seat !== this.seat ? each : withoutGravity(each),
    );
    this.game.setup = { ...setup, seats };
  }

  #passTick(report: Report): void {
    this.#others?.play(this, report);
    super.tick(report);
  }

  #steerLine(report?: Report): void {
    if (this.#path.length === 0) {
      // From the line's second piece on, the rivals' real presses answer a game that is not this one.
      if (this.#others && this.#hasDropped) {
        this.#others = undefined;
        this.#stopGravity();
      }
      this.#path = findPath(this.game, this.seat, this.#line[0]) ?? [];
      this.isCutShort = this.#hasDropped && this.#path.length === 0;
      this.#line = this.#path.length > 0 ? this.#line.slice(1) : [];
    }
    const action = this.#path.shift();
    if (action) this.#act(action, report);
    this.#wait = action === 'drop' ? TICKS.look : action === 'down' ? TICKS.down : TICKS.press;
  }

  #act(action: Action, report?: Report): boolean {
    const { game, seat, move } = this;
    const noting = this.#noting(report);
    if (action === 'drop' && canAct(game, seat))
      for (let left = move.ticks; left > 0 && canAct(game, seat); left--) this.#passTick(noting);
    return super.act(seat, action, noting);
  }

  #noting(report?: Report): Report {
    return (event, from) => {
      report?.(event, from);
      if (from !== this.seat) return;
      const { game: name } = this.game.players[from];
      if (this.#isSteered) noteEvent(this.placement, event, name, this.#field);
      if (event.type !== 'rise' || name !== 'lines') return;
      this.#line = this.#line.map((placement) => ({
        ...placement,
        blocks: placement.blocks.map((block) => ({ ...block, y: block.y + event.rows })),
      }));
    };
  }
}
