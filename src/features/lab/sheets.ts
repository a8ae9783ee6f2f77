import { html, type TemplateResult } from 'lit';
import '../../ui/modal-sheet.ts';
import { t } from '../../words/translate.ts';
import '../paste/index.ts';
import './boards-sheet.ts';
import './export-sheet.ts';
import './move-sheet.ts';
import { pageTitleOf } from './page-note.ts';
import './queue-sheet.ts';
import './solve/solve-sheet.ts';
import type { Workbench } from './workbench.ts';

export type Sheet = 'boards' | 'queue' | 'solve' | 'open' | 'share' | 'move';

interface Actions {
  show: (sheet: Sheet | null) => void;
  playOut: (path: number[]) => void;
}

/** A sheet fires `done` to be closed, `open` for the paste box, and `play` with pages to play out. */
export function labSheet(
  sheet: Sheet,
  bench: Workbench,
  { show, playOut }: Actions,
): TemplateResult {
  const close = () => show(null);
  const contents = {
    boards: html`<boards-sheet .bench=${bench} @open=${() => show('open')}></boards-sheet>`,
    queue: html`<queue-sheet .bench=${bench}></queue-sheet>`,
    share: html`<export-sheet .bench=${bench}></export-sheet>`,
    solve: html`<solve-sheet
      .bench=${bench}
      @play=${({ detail }: CustomEvent<number[]>) => playOut(detail)}
    ></solve-sheet>`,
    move: html`<move-sheet .bench=${bench}></move-sheet>`,
    open: html`<paste-box .game=${bench.study.game}></paste-box>`,
  };
  const heading = sheet === 'move' ? pageTitleOf(bench) : t(`lab.${sheet}`);
  return html`<modal-sheet heading=${heading} @close=${close} @done=${close}
    >${contents[sheet]}</modal-sheet
  >`;
}
