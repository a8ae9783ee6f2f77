import { html, type TemplateResult } from 'lit';
import type { LabRoute, OpenRoute, ReplayRoute } from '../../formats/links/route.ts';
import type { Problem } from '../../formats/problem.ts';
import { arriveInLab, type Arrive } from './arrival.ts';
import './lab-loader.ts';
import { arriveInReview } from './review/arrival.ts';

export { BoardPlayback } from './board-playback.ts';

const loader = (arrive: Arrive) => html`<lab-loader .arrive=${arrive}></lab-loader>`;

/** `problem` is why the board in the address could not be read. */
export const labScreen = (route: LabRoute | OpenRoute, problem?: Problem): TemplateResult =>
  loader((loading) => arriveInLab(route, loading, problem));

export const reviewScreen = (route: ReplayRoute): TemplateResult =>
  loader((loading) => arriveInReview(route, loading));
