import { html, type TemplateResult } from 'lit';
import { seenFrom } from '../../catalogue/variant.ts';
import { Playback } from '../../engine/history/playback.ts';
import type { ReplayRoute } from '../../formats/links/route.ts';
import { inSlices } from '../../runtime/in-slices.ts';
import { loadingScreen } from '../../ui/loading-screen.ts';
import { findReplay } from '../../widgets/find-replay.ts';
import { t } from '../../words/translate.ts';
import './replay-viewer.ts';

/** Finds the replay of an address, and plays it through once before it is shown. */
export const replayScreen = (route: ReplayRoute): TemplateResult =>
  loadingScreen({
    heading: () => t('replay.title'),
    label: () => t('replay.reading'),
    async load(_, signal, onProgress) {
      const replay = await findReplay(route);
      const { seat } = seenFrom(replay.variant, route.seat ?? replay.variant.seat);
      const playback = new Playback(replay, seat);
      const showProgress = (tick: number) => onProgress(tick / Math.max(1, replay.ticks));
      const ending = await inSlices(playback.survey(), signal, showProgress);
      return html`<replay-viewer
        .replay=${replay}
        .playback=${playback}
        .ending=${ending}
        .route=${route}
      ></replay-viewer>`;
    },
  });
