// Works out what the lab is to show at an address.

import { LAB_MODE, modeOf } from '../../catalogue/catalogue.ts';
import { distinctOptions } from '../../catalogue/options.ts';
import { GAME_NAMES } from '../../engine/setup.ts';
import { readText } from '../../formats/links/read.ts';
import type { LabRoute, OpenRoute } from '../../formats/links/route.ts';
import { parseStudyData } from '../../formats/links/shared-study.ts';
import { FormatError, type Problem } from '../../formats/problem.ts';
import { workOn, type StudyAtPage } from '../../formats/study-edits.ts';
import { studyOf, type Study } from '../../formats/study.ts';
import { inSlices } from '../../runtime/in-slices.ts';
import { topicOf } from '../../storage/lab-work.ts';
import { takeSentToLab, type PlayedGame } from '../../widgets/open-screen.ts';
import { goTo } from '../paste/index.ts';
import { workOfEntry } from './entry-note.ts';
import { studyOfGame } from './game-study.ts';
import { moveNumber } from './move-names.ts';
import { listWork, OpenWork } from './open-work.ts';
import { withStart } from './position.ts';
import { pagesAhead } from './tree.ts';

export interface Arrival {
  open: OpenWork;
  /** Why the address could not be opened, or not in full. */
  problem?: Problem | 'unreviewable' | 'reviewFailed';
  asksForLink?: boolean;
  /** The lab was entered by its plain address, with nothing in particular to show. */
  isPlain?: boolean;
  reviewed?: Reviewed;
}

/** What the lab knows of a game that is reviewed. */
export interface Reviewed {
  /** Under which the work on it is stored. */
  topic: string;
  /** Where there are several seats. */
  seatName?: string;
  /** The address that Back leads to, if there is no screen to return to. */
  back: string;
  /** To the replay and the other seat. */
  links: () => unknown;
}

export interface Loading {
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

/** The page of the main line at which so many moves have been made, or else the first. */
export const pageAfterMoves = (study: Study, moves = 0): number =>
  pagesAhead(study.pages, 0).findLast((at) => moves > 0 && moveNumber(study, at) === moves) ?? 0;

async function placeInGame(
  played: PlayedGame,
  { signal, onProgress }: Loading,
): Promise<StudyAtPage> {
  const study = await inSlices(studyOfGame(played), signal, onProgress);
  return { study, at: pageAfterMoves(study, played.movesMade) };
}

/** What the address or the last screen has brought along, if anything. */
async function brought(
  route: LabRoute,
  loading: Loading,
): Promise<(StudyAtPage & { leftOut?: Problem }) | null> {
  const { game, board, tree, options } = route;
  const sent = takeSentToLab();
  if (tree !== undefined) return parseStudyData(tree);
  if (game && board) {
    return {
      study: studyOf(game, board, null, distinctOptions(modeOf({ game, mode: LAB_MODE }), options)),
      at: 0,
    };
  }
  return (
    sent && ('study' in sent ? { ...sent, ...withStart(sent.study) } : placeInGame(sent, loading))
  );
}

/** Gives null if the address leads on to another screen. */
export async function arriveInLab(
  route: LabRoute | OpenRoute,
  loading: Loading,
  problem?: Problem,
): Promise<Arrival | null> {
  const stored = await listWork();
  // By now another screen may be waiting for what was sent.
  loading.signal.throwIfAborted();
  const lastGame =
    stored.flatMap((each) => GAME_NAMES.filter((game) => game === topicOf(each))).at(0) ?? 'chains';
  const game = (route.page === 'lab' && route.game) || lastGame;
  const isPlain = route.page === 'lab' && !route.game;
  const left = await workOfEntry();
  if (left) return { open: left, problem, isPlain };
  try {
    if (route.page === 'open' && route.text.trim() !== '') {
      goTo(readText(route.text, game), 'replace');
      return null;
    }
    const place = route.page === 'lab' && (await brought(route, loading));
    if (place) {
      const open = new OpenWork(workOn(place.study, place.at)).keep();
      open.previous =
        OpenWork.lastShown ?? stored.find((each) => topicOf(each) === open.topic)?.name;
      return { open, problem: place.leftOut };
    }
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    problem = error.problem;
  }
  const open = await OpenWork.of(game);
  if (route.page === 'lab' && route.options)
    open.work.study = { ...open.work.study, options: route.options };
  return { open, problem, asksForLink: route.page === 'open' && !problem, isPlain };
}
