import { html, type TemplateResult } from 'lit';
import { PUZZLE_MODE } from '../../catalogue/catalogue.ts';
import { ONLY_SEAT } from '../../engine/game.ts';
import { GAME_NAMES } from '../../engine/setup.ts';
import { parsePuzzle } from '../../formats/links/puzzle-address.ts';
import type { PuzzleRoute } from '../../formats/links/route.ts';
import { FormatError } from '../../formats/problem.ts';
import { SEEN_LESSONS } from '../../formats/stored/settings.ts';
import { settings } from '../../storage/settings.ts';
import { LONG_WAIT_MS, orTimeout } from '../../storage/store/database.ts';
import { solvedIds } from '../../storage/training.ts';
import { navigate } from '../../ui/history.ts';
import { playScreen } from '../play/index.ts';
import { exerciseParts } from './exercise/exercise-view.ts';
import { PuzzleController } from './puzzle-controller.ts';
import { puzzleById, PUZZLES, type Puzzle } from './puzzles.ts';
import { titleOfPuzzle } from './titles.ts';

function puzzleAt({ id, query }: PuzzleRoute): Puzzle {
  const game = GAME_NAMES.find((name) => name === id);
  if (game) return { id: '', game, moves: 0, ...parsePuzzle(game, query) };
  const puzzle = puzzleById(id);
  if (!puzzle) throw new FormatError({ code: 'unknownPage', text: `/puzzles/${id}` });
  return puzzle;
}

async function goToFirstUnsolved(puzzles: readonly Puzzle[]): Promise<void> {
  const { hash } = location;
  const solved = await orTimeout(solvedIds(), LONG_WAIT_MS);
  const { id } = puzzles.find((puzzle) => !solved?.has(puzzle.id)) ?? puzzles[0];
  if (location.hash === hash) navigate(`#/puzzles/${id}`, 'replace');
}

/** The play screen with a goal, a tutor and undo. Throws a FormatError if there is no such puzzle. */
export function puzzleScreen(route: PuzzleRoute): TemplateResult {
  const { seen } = settings.value;
  if (!seen.includes(SEEN_LESSONS)) settings.change({ seen: [...seen, SEEN_LESSONS] });
  const game = GAME_NAMES.find((name) => name === route.id);
  if (game && String(route.query) === '') {
    void goToFirstUnsolved(PUZZLES[game]);
    return html``;
  }
  const puzzle = puzzleAt(route);
  return playScreen({
    mode: { game: puzzle.game, mode: PUZZLE_MODE },
    seat: ONLY_SEAT,
    title: () => titleOfPuzzle(puzzle),
    parts: (play) =>
      exerciseParts(play, (attempt) => new PuzzleController(play, attempt, puzzle, route.id)),
  });
}
