import { html, type TemplateResult } from 'lit';
import type { IconName } from '../../ui/icons.ts';
import { stepButton } from '../../ui/step-button.ts';
import { common } from '../../ui/words/common.ts';
import type { BoardPlayback } from './board-playback.ts';
import { labWords } from './words.ts';

export const WAYS = ['rewind', 'stepBack', 'step', 'toEnd'] as const satisfies IconName[];
export type Way = (typeof WAYS)[number];

interface Transport {
  playback: BoardPlayback;
  isRunning: boolean;
  /** For each way, what it does if it is possible. */
  moves: Record<Way, (() => void) | false>;
  run: () => void;
}

/** The buttons that run a board and go through its moves. */
export function transport({ playback, isRunning, moves, run }: Transport): TemplateResult {
  const t = labWords();
  const [rewind, stepBack, step, toEnd] = WAYS.map((way) => stepButton(way, t[way], moves[way]));
  return html`
    <div class="row">
      ${rewind} ${stepBack}
      <button class="primary" data-start @click=${() => (isRunning ? playback.pause() : run())}>
        ${isRunning ? common().controls.pause : t.run}
      </button>
      ${step} ${toEnd}
      <button
        aria-label="${t.speed}: ${t.speeds[playback.speed]}"
        @click=${() => playback.changeSpeed()}
      >
        ${t.speeds[playback.speed]}
      </button>
    </div>
  `;
}
