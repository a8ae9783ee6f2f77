import { html, type TemplateResult } from 'lit';
import { fieldOf } from '../../engine/board.ts';
import { EMPTY } from '../../engine/field.ts';
import { SPECS } from '../../engine/specs.ts';
import { observable } from '../../runtime/observable.ts';
import { glyph } from '../../ui/icons.ts';
import { t } from '../../words/translate.ts';
import type { Analysis } from './analysis.ts';
import './board-editor.ts';
import type { Stroke } from './board-editor.ts';
import { kindButton } from './kind-button.ts';

const MAGNIFIER = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5';
const ZOOMS = ['lower', 'upper', 'whole'] as const;
/** A field of more rows than this can be shown half at a time. */
const TALL = 14;

/** What drawing adds to the screen. On a low screen it can show half of the well, twice as large. */
export class Brushes {
  @observable private kind = '';
  @observable private chosenZoom?: (typeof ZOOMS)[number];

  constructor(private readonly analysis: Analysis) {}

  /** Until the player chooses, it is the lower half if the stack is in that. */
  get zoom(): (typeof ZOOMS)[number] {
    const { board } = this.analysis.bench.page;
    if (board.height <= TALL || this.analysis.engine.status !== 'editing') return 'whole';
    return this.chosenZoom ?? (board.rows.length <= board.height / 2 + 2 ? 'lower' : 'whole');
  }

  render(): TemplateResult {
    const { analysis } = this;
    const { board } = analysis;
    const { game } = analysis.bench.study;
    const { cellKinds } = SPECS[game];
    const kinds = [...cellKinds, EMPTY];
    const brush = kinds.includes(this.kind) ? this.kind : kinds[0];
    const choose = (kind: string) => () => {
      this.kind = kind;
    };
    const zoomOn = () => {
      this.chosenZoom = ZOOMS[(ZOOMS.indexOf(this.zoom) + 1) % ZOOMS.length];
    };
    return html`
      <div class="brushes" role="group" aria-label=${t('lab.brushes')}>
        ${kinds.map((kind) => kindButton(game, kind, choose(kind), kind === brush))}
        <button
          class="icon zoom"
          ?hidden=${board.height <= TALL}
          aria-label="${t('lab.zoom')}: ${t(`lab.zooms.${this.zoom}`)}"
          @click=${zoomOn}
        >
          ${glyph(MAGNIFIER)}
        </button>
      </div>
      <board-editor
        ?inert=${analysis.isRunning}
        .field=${fieldOf(game, board).slice(0, board.height + 1)}
        .brush=${brush}
        .game=${game}
        @stroke=${({ detail }: CustomEvent<Stroke>) => analysis.paint(detail.blocks, detail.gesture)}
      ></board-editor>
    `;
  }
}
