import { proxy } from 'comlink';
import { transcriptOf } from '../../../bots/review/transcript.ts';
import { isReviewable } from '../../../bots/scope.ts';
import { isRace } from '../../../catalogue/catalogue.ts';
import { seenFrom } from '../../../catalogue/variant.ts';
import type { ReplayRoute } from '../../../formats/links/route.ts';
import { digestOf } from '../../../formats/stored/digest.ts';
import type { LabelledReplay } from '../../../formats/stored/replay.ts';
import { workOn } from '../../../formats/study-edits.ts';
import { inSlices } from '../../../runtime/in-slices.ts';
import { isCancellation } from '../../../ui/task-errors.ts';
import { findReplay, isOnServer } from '../../../widgets/find-replay.ts';
import type { Arrival, Loading } from '../arrival.ts';
import { workOfEntry } from '../entry-note.ts';
import { studyOfGame } from '../game-study.ts';
import { OpenWork } from '../open-work.ts';
import { markedStudy } from './marked-study.ts';
import { keepMistakes } from './mistakes.ts';

/** The same for one seat of one game, whether it comes from a record, a link or a file. */
const topicOf = ({ setup, logs }: LabelledReplay, seat: number): string =>
  digestOf([setup, seat, logs.map((log) => log.bytes())]);

async function search(
  replay: LabelledReplay,
  seat: number,
  { worker, signal, onProgress }: Loading,
) {
  const transcript = await inSlices(transcriptOf(replay, seat), signal);
  const isRaced = isRace(replay.variant);
  return worker.run(({ review }) => review(transcript, isRaced, proxy(onProgress)), { signal });
}

/** A review that has been worked out is kept, with whatever the player has added to it. */
export async function arriveInReview(route: ReplayRoute, loading: Loading): Promise<Arrival> {
  const replay = await findReplay(route);
  const { variant, setup } = replay;
  const { seat } = seenFrom(variant, route.seat ?? variant.seat);
  const topic = topicOf(replay, seat);
  const reviewed = { topic, route, variant, seat };
  const problem = isReviewable(setup, seat) ? undefined : 'unreviewable';
  const left = await workOfEntry();
  const kept = left?.topic === topic ? left : await OpenWork.latest(topic);
  if (kept) return { open: kept, reviewed, problem };

  loading.onProgress(0);
  const game = await inSlices(studyOfGame({ replay, seat }), loading.signal);
  if (problem) return { open: new OpenWork(workOn(game), topic), reviewed, problem };
  try {
    const study = markedStudy(game, await search(replay, seat, loading));
    // A game from a link or from the server is somebody else's.
    if ('id' in route && !isOnServer(route.id) && seat === variant.seat) keepMistakes(study, topic);
    const firstMark = study.pages.findIndex(({ mark }) => mark);
    return { open: new OpenWork(workOn(study, Math.max(0, firstMark)), topic).keep(), reviewed };
  } catch (error) {
    if (isCancellation(error)) throw error;
    return { open: new OpenWork(workOn(game)), problem: 'reviewFailed' };
  }
}
