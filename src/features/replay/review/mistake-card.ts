import { css, html, type TemplateResult } from 'lit';
import type { Choice } from '../../../bots/bot.ts';
import type { Mistake } from '../../../bots/review/judge.ts';
import type { Variant } from '../../../catalogue/variant.ts';
import '../../../components/block-picture.ts';
import { blocksOf, type Block } from '../../../engine/field.ts';
import { LOGIC } from '../../../engine/logic.ts';
import { PRESETS } from '../../../engine/rule-set.ts';
import type { GameName } from '../../../engine/setup.ts';
import { makePlayAddress, playFrom } from '../../../formats/links/address.ts';
import { formatNumber } from '../../../ui/format.ts';
import { nameOf } from '../../../ui/words/captions.ts';
import { common } from '../../../ui/words/common.ts';
import { reviewWords } from './words.ts';

const FEWEST_ROWS = 6;

export const mistakeStyles = css`
  article {
    display: flex;
    flex-direction: column;
    gap: 10px;
    /* Whole pixels a cell, for six columns and for ten. */
    --well-width: 120px;
    @media (min-width: 380px) {
      --well-width: 150px;
    }
  }
  h2 small {
    display: block;
    color: var(--link);
  }
  .wells {
    display: flex;
    justify-content: space-evenly;
    gap: 8px;
    margin-top: auto;
  }
  figure {
    width: var(--well-width);
    margin: 0;
  }
  figcaption {
    margin-top: 4px;
    font-size: 0.85rem;
    text-align: center;
  }
  .well {
    display: grid;
    grid: repeat(var(--rows), var(--cell)) / repeat(var(--columns), var(--cell));
    border-radius: 8px 8px 2px 2px;
    background: var(--well);
    --cell: calc(var(--well-width) / var(--columns));
  }
  .well block-picture {
    align-content: end;
  }
  .well block-picture:first-child {
    opacity: 0.6;
  }
  .next {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 6px;
  }
  .next block-picture {
    width: 36px;
    height: 28px;
  }
`;

const spanOf = (values: number[]) => [Math.min(...values), Math.max(...values)];

function well(game: GameName, mistake: Mistake, { placement, now }: Choice, name: string) {
  const { board, played, better } = mistake;
  const stack = blocksOf(board.rows.toReversed());
  const all = [...stack, ...played.placement.blocks, ...better.placement.blocks];
  const rows = Math.max(FEWEST_ROWS, ...all.map(({ y }) => y + 2));
  // A picture is cropped to its blocks, so it is given just the cells that they span.
  const picture = (blocks: Block[]) => {
    const [left, right] = spanOf(blocks.map(({ x }) => x));
    const [bottom, top] = spanOf(blocks.map(({ y }) => y));
    const area = blocks.length > 0 ? [rows - top, left + 1, rows - bottom + 1, right + 2] : [1];
    return html`<block-picture
      style="grid-area:${area.join('/')}"
      .game=${game}
      .blocks=${blocks}
    ></block-picture>`;
  };
  const columns = new Set(spanOf(placement.blocks.map(({ x }) => x + 1)));
  const notes = [placement.hold && common().controls.hold, nameOf(now)].filter(Boolean);
  return html`
    <figure>
      <div
        class="well"
        role="img"
        aria-label=${reviewWords().columns([...columns].join('–'))}
        style="--rows:${rows};--columns:${board.width}"
      >
        ${picture(stack)}${picture(placement.blocks)}
      </div>
      <figcaption><b>${name}</b> <span class="dim">${notes.join(' · ')}</span></figcaption>
    </figure>
  `;
}

/** For an element that has `mistakeStyles`. */
export function mistakeCard({ game, options }: Variant, mistake: Mistake): TemplateResult {
  const t = reviewWords();
  const { number, board, played, better, reason } = mistake;
  const [title, detail] = t.reasons[reason](nameOf(better.now), nameOf(better.later));
  const route = playFrom(game, board, options);
  const previews = board.queue
    .slice(1)
    .map((piece) => LOGIC[game].shape(piece, PRESETS[game].standard));
  return html`
    <article class="card">
      <h2><small>${t.move(formatNumber(number))}</small> ${title}</h2>
      <p class="dim">${detail}</p>
      <div class="wells">
        ${well(game, mistake, played, t.yours)} ${well(game, mistake, better, t.bots)}
      </div>
      <p class="next">
        <span class="label">${t.next}</span>
        ${previews.map(
          (blocks) =>
            html`<block-picture
              .game=${game}
              .blocks=${blocks}
              .columns=${Math.max(3, blocks.length)}
            ></block-picture>`,
        )}
      </p>
      <a class="button primary" href=${makePlayAddress(route)}>${t.tryIt}</a>
    </article>
  `;
}
