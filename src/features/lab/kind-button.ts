import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { blocksIn } from '../../components/block-picture.ts';
import { EMPTY } from '../../engine/field.ts';
import type { GameName } from '../../engine/setup.ts';
import { glyph } from '../../ui/icons.ts';
import { t } from '../../words/translate.ts';

const ERASER = 'M9 19l-5-5 9-9 7 7-7 7H9M8.5 9.5l7 7M13 19h7';

/** A button that shows one kind of cell. `pressed` is for those that stay down. */
export function kindButton(
  game: GameName,
  kind: string,
  choose: () => void,
  pressed?: boolean,
): TemplateResult {
  return html`
    <button
      class="icon kind"
      aria-label=${kind === EMPTY ? t('lab.erase') : kind}
      aria-pressed=${ifDefined(pressed)}
      @click=${choose}
    >
      ${kind === EMPTY ? glyph(ERASER) : html`<block-picture .game=${game} .blocks=${guard([kind], () => blocksIn(kind))}></block-picture>`}
    </button>
  `;
}

export const kindButtonStyles = css`
  .kind block-picture {
    width: 28px;
    height: 28px;
  }
`;
