import type { Review } from '../../../bots/review/findings.ts';
import type { Transcript } from '../../../bots/review/transcript.ts';
import { workOn } from '../../../formats/study-edits.ts';
import type { Study } from '../../../formats/study.ts';
import { inSlices } from '../../../runtime/in-slices.ts';
import type { PlayedGame } from '../../../widgets/open-screen.ts';
import { pageAfterMoves, type Arrival, type Loading, type Reviewed } from '../arrival.ts';
import { workOfEntry } from '../entry-note.ts';
import { studyOfGame, studyOfTranscript } from '../game-study.ts';
import { moveNumber } from '../move-names.ts';
import { OpenWork } from '../open-work.ts';
import { agreesWith, markedStudy } from './marked-study.ts';

export interface GameToStudy {
  reviewed: Reviewed;
  played: PlayedGame | Transcript;
  /** Or why there is none. */
  review: Review | 'unreviewable' | 'reviewFailed';
  /** The move to open at. */
  move?: number;
}

/** The game's own moves have a value, wherever the player has since put them among the branches. */
function pageOfPlayed(study: Study, move: number): number {
  const at = study.pages.findIndex(
    ({ value }, index) => value !== undefined && moveNumber(study, index) === move,
  );
  return at >= 0 ? at : pageAfterMoves(study, move);
}

/** The lab must say of each move what the walk does, even if an earlier search judged it otherwise. */
function bringUpToDate(open: OpenWork, review: GameToStudy['review']): OpenWork {
  const { study, at } = open.work;
  if (typeof review === 'string' || !study.review || agreesWith(study, review)) return open;
  const marked = markedStudy(study, review);
  open.save(workOn(marked, pageOfPlayed(marked, moveNumber(study, at))));
  return open;
}

/** A review that has been in the lab before opens with all that the player has added. */
export async function arriveInReview(
  { reviewed, played, review, move }: GameToStudy,
  { signal, onProgress }: Loading,
): Promise<Arrival> {
  const { topic } = reviewed;
  const unreviewable = review === 'unreviewable' ? review : undefined;
  const left = await workOfEntry();
  if (left?.topic === topic)
    return { open: bringUpToDate(left, review), reviewed, problem: unreviewable };

  let open = await OpenWork.latest(topic);
  if (open) bringUpToDate(open, review);
  else {
    const work = 'replay' in played ? studyOfGame(played) : studyOfTranscript(played);
    const game = await inSlices(work, signal, onProgress);
    // Work under the topic would stand in for the marks of a review that succeeds later.
    if (review === 'reviewFailed') return { open: new OpenWork(workOn(game)), problem: review };
    const study = review === 'unreviewable' ? game : markedStudy(game, review);
    const firstMark = study.pages.findIndex(({ mark }) => mark);
    open = new OpenWork(workOn(study, Math.max(0, firstMark)), topic);
    if (study.review) open.keep();
  }
  if (move) open.go(pageOfPlayed(open.work.study, move));
  return { open, reviewed, problem: unreviewable };
}
