import { html, type TemplateResult } from 'lit';
import type { LabRoute, OpenRoute } from '../../formats/links/route.ts';
import type { Problem } from '../../formats/problem.ts';
import { loadingScreen } from '../../ui/loading-screen.ts';
import { t } from '../../words/translate.ts';
import { arriveInLab, type Arrival, type Loading } from './arrival.ts';
import './lab-screen.ts';
import { arriveInReview, type GameToStudy } from './review/arrival.ts';

export { BoardPlayback } from './board-playback.ts';
export { lineThrough } from './tree.ts';

const screenOf = (arrival: Arrival) => html`<lab-screen .arrival=${arrival}></lab-screen>`;

/** `problem` is why the board in the address could not be read. */
export const labScreen = (route: LabRoute | OpenRoute, problem?: Problem): TemplateResult =>
  loadingScreen({
    heading: () => t('lab.title'),
    label: () => t('lab.goingThrough'),
    async load(_, signal, onProgress) {
      const arrival = await arriveInLab(route, { signal, onProgress }, problem);
      return arrival && screenOf(arrival);
    },
  });

/** The lab with a game in it, and the marks of its review. */
export const reviewInLab = async (game: GameToStudy, loading: Loading): Promise<TemplateResult> =>
  screenOf(await arriveInReview(game, loading));
