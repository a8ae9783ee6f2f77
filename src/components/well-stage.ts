import { html, type TemplateResult } from 'lit';
import type { EngineController } from './engine-controller.ts';
import { widthOf, type Block } from '../engine/field.ts';
import type { Suggestion } from './render/well.ts';
import './game-board.ts';
import './held-piece.ts';
import './next-piece.ts';
import './score-panel.ts';

export interface StageParts {
  /** Under the score. */
  caption: unknown;
  /** Rows of buttons to leave room for in `.foot`. */
  bars: number;
  concealed?: boolean;
  piece?: Block[];
  suggestions?: readonly Suggestion[];
  /** More custom properties for the layout. */
  variables?: Record<string, number>;
  /** The screen's own `.tools`, `.foot` and anything over the well. */
  extras: unknown;
}

/** Always the same array, since a new one would make the board draw again at each render. */
const NONE: never[] = [];

/** A game with its trays and figures, for a screen that uses `stageStyles`. */
export function wellStage(
  engine: EngineController,
  {
    caption,
    bars,
    concealed = false,
    piece = NONE,
    suggestions = NONE,
    variables,
    extras,
  }: StageParts,
): TemplateResult | null {
  const view = engine.view();
  if (!view) return null;
  const layout = {
    '--columns': widthOf(view.field),
    '--rows': view.height + 1,
    '--bars': bars,
    ...variables,
  };
  const style = Object.entries(layout)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ');
  return html`
    <div class="stage ${engine.game?.match ? 'match' : ''}" style=${style}>
      <score-panel .engine=${engine}>${caption}</score-panel>
      <game-board
        .engine=${engine}
        .piece=${piece}
        .suggestions=${suggestions}
        .concealed=${concealed}
      ></game-board>
      ${view.hold && html`<held-piece data-tap="hold" .engine=${engine} .concealed=${concealed}></held-piece>`}
      <next-piece .engine=${engine} .concealed=${concealed}></next-piece>
      ${extras}
    </div>
    <game-announcer class="unseen" .engine=${engine}></game-announcer>
  `;
}
