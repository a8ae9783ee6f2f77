import { html, type TemplateResult } from 'lit';
import type { Mode } from '../catalogue/mode.ts';
import { widthOf, type Block } from '../engine/field.ts';
import './attack-tray.ts';
import type { EngineController } from './engine-controller.ts';
import './game-announcer.ts';
import './game-board.ts';
import './held-piece.ts';
import './next-piece.ts';
import type { Suggestion } from './render/well.ts';
import './score-panel.ts';
import './well-backdrop.ts';

export interface StageParts {
  /** Whose well it is. */
  seat: number;
  mode: Pick<Mode, 'figures' | 'ranking'>;
  /** Under the score. */
  caption: unknown;
  /** Rows of buttons to leave room for in `.foot`. */
  bars: number;
  concealed?: boolean;
  piece?: Block[];
  suggestions?: readonly Suggestion[];
  /** Classes that lay the stage out for other seats too. */
  layout?: string;
  /** More custom properties for the layout. */
  variables?: Record<string, number>;
  /** In place of the usual one, which speaks to the player in `seat`. */
  announcer?: TemplateResult;
  /** The screen's own `.tools`, `.foot` and anything over the well. */
  extras: unknown;
}

/** Always the same array, since a new one would make the board draw again at each render. */
const NONE: never[] = [];

/** A game with its trays and figures, for the host of `engine`, which must use `stageStyles`. */
export function wellStage(
  engine: EngineController,
  {
    seat,
    mode,
    caption,
    bars,
    concealed = false,
    piece = NONE,
    suggestions = NONE,
    layout = '',
    variables,
    announcer,
    extras,
  }: StageParts,
): TemplateResult | null {
  const view = engine.view(seat);
  if (!view) return null;
  const isPressed = engine.game?.setup.pressure !== undefined;
  const sizes = {
    '--columns': widthOf(view.field),
    '--rows': view.height + 1,
    '--bars': bars,
    ...variables,
  };
  const style = Object.entries(sizes)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ');
  return html`
    <well-backdrop .seat=${seat}></well-backdrop>
    <div class="stage ${layout} ${isPressed ? 'pressed' : ''}" style=${style}>
      <score-panel .seat=${seat} .mode=${mode}>${caption}</score-panel>
      <game-board
        .seat=${seat}
        .piece=${piece}
        .suggestions=${suggestions}
        .concealed=${concealed}
      ></game-board>
      ${view.hold && html`<held-piece data-tap="hold" .seat=${seat} .concealed=${concealed}></held-piece>`}
      <next-piece .seat=${seat} .concealed=${concealed}></next-piece>
      ${isPressed ? html`<attack-tray .seat=${seat}></attack-tray>` : null} ${extras}
    </div>
    ${announcer ?? html`<game-announcer class="unseen" .seat=${seat}></game-announcer>`}
  `;
}
