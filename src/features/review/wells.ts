import { html, type TemplateResult } from 'lit';
import '../../components/attack-flights.ts';
import '../../components/attack-tray.ts';
import type { EngineController } from '../../components/engine-controller.ts';
import { badgeOf, type Badge } from '../../components/faces.ts';
import '../../components/game-board.ts';
import '../../components/held-piece.ts';
import '../../components/next-piece.ts';
import type { Suggestion } from '../../components/render/well.ts';
import { widthOf } from '../../engine/field.ts';
import type { Game } from '../../engine/game.ts';
import { matchContextOf } from '../../engine/seat.ts';

/** In a room of many, it is the one that the seat aims at. A race has none. */
export const rivalIn = ({ match }: Game, seat: number): number | undefined =>
  match?.garbage[seat].target;

interface Wells {
  seat: number;
  badges: readonly Badge[];
  suggestions: readonly Suggestion[];
  /** To lie over the seat's well. */
  marks: unknown;
}

/** A seat's well and its rival's, each with what waits against it. It needs `wellStyles`. */
export function wells(
  engine: EngineController,
  { seat, badges, suggestions, marks }: Wells,
): TemplateResult | null {
  const { game } = engine;
  const view = engine.view(seat);
  if (!game || !view) return null;
  const rival = rivalIn(game, seat);
  const other = rival === undefined ? null : engine.view(rival);
  const sizes = [
    `--columns: ${widthOf(view.field)}; --rows: ${view.height + 1}`,
    other && `--rival-columns: ${widthOf(other.field)}; --rival-rows: ${other.height + 1}`,
  ];
  const name = (each: number) => html`<div class="label name">${badgeOf(badges[each])}</div>`;
  const isAttacked = matchContextOf(game, seat) !== undefined;
  return html`
    <div class="wells">
      <div
        class="seats ${other ? 'two' : ''} ${isAttacked ? 'attacked' : ''}"
        style=${sizes.filter(Boolean).join('; ')}
      >
        <div class="seat">
          ${other && name(seat)}
          ${isAttacked ? html`<attack-tray .seat=${seat}></attack-tray>` : null}
          <game-board .seat=${seat} .suggestions=${suggestions}></game-board>
          ${marks}
          <div class="pieces">
            ${view.hold && html`<held-piece data-tap="hold" .seat=${seat}></held-piece>`}
            <next-piece .seat=${seat}></next-piece>
          </div>
        </div>
        ${
          rival === undefined
            ? null
            : html`<div class="seat rival">
                ${name(rival)}
                <attack-tray .seat=${rival}></attack-tray>
                <game-board .seat=${rival}></game-board>
                <div class="pieces"><next-piece .seat=${rival}></next-piece></div>
              </div>`
        }
      </div>
    </div>
    ${other && html`<attack-flights .seat=${seat} ownOnly></attack-flights>`}
  `;
}
