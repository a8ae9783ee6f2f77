import { html, type TemplateResult } from 'lit';
import { widthOf } from '../engine/field.ts';
import { rivalOf } from '../engine/match/match.ts';
import './attack-flights.ts';
import './attack-tray.ts';
import type { EngineController } from './engine-controller.ts';
import { face } from './faces.ts';
import type { StageParts } from './well-stage.ts';

/**
 * What a match adds to the `wellStage` of `seat`. Nothing in a solo game. It needs `matchStyles`.
 * `names` are by seat. One that is text gets its seat's face.
 */
export function rivalStage(
  engine: EngineController,
  seat: number,
  names: readonly (string | TemplateResult)[],
): Partial<Pick<StageParts, 'variables' | 'extras'>> {
  const rival = rivalOf(seat);
  const view = engine.game?.match && engine.view(rival);
  if (!view) return {};
  const badge = (of: number, name = names[of]) =>
    typeof name === 'string' ? html`${face(of)}<span>${name}</span>` : name;
  return {
    variables: { '--rival-columns': widthOf(view.field), '--rival-rows': view.height + 1 },
    extras: html`
      <attack-tray .seat=${seat}></attack-tray>
      <div class="label name own">${badge(seat)}</div>
      <div class="label name rival">${badge(rival)}</div>
      <game-board class="rival" .seat=${rival}></game-board>
      <attack-tray class="rival" .seat=${rival}></attack-tray>
      <held-piece class="rival" .seat=${rival}></held-piece>
      <next-piece class="rival" .seat=${rival}></next-piece>
      <attack-flights></attack-flights>
    `,
  };
}
