import { html, type TemplateResult } from 'lit';
import type { EngineController } from '../../components/engine-controller.ts';
import { icon } from '../../ui/icons.ts';
import { common } from '../../ui/words/common.ts';
import type { BoardPlayback } from './board-playback.ts';
import { labWords } from './words.ts';

/** The buttons that run a board. */
export function transport(
  engine: EngineController,
  playback: BoardPlayback,
  refresh: () => void,
): TemplateResult {
  const t = labWords();
  const { status, isLive } = engine;
  const nextSpeed = () => {
    playback.changeSpeed();
    refresh();
  };
  // A disabled button would drop the keyboard's focus just as it reaches the end.
  const button = (
    name: 'rewind' | 'stepBack' | 'step',
    isPossible: boolean,
    action: () => void,
  ) => html`
    <button
      aria-label=${t[name]}
      aria-disabled=${!isPossible}
      @click=${() => isPossible && action()}
    >
      ${icon(name)}
    </button>
  `;
  return html`
    <div class="row">
      ${button('rewind', status !== 'editing', () => playback.rewind())}
      ${button('stepBack', status !== 'editing', () => playback.step(-1))}
      <button class="primary" data-start @click=${() => (isLive ? engine.pause() : playback.run())}>
        ${isLive ? common().controls.pause : t.run}
      </button>
      ${button('step', status !== 'over', () => playback.step(1))}
      <button aria-label="${t.speed}: ${t.speeds[playback.speed]}" @click=${nextSpeed}>
        ${t.speeds[playback.speed]}
      </button>
    </div>
  `;
}
