// What another tab or device has done with a game that is open here.
import { dequal } from 'dequal/lite';
import type { Save } from '../../formats/stored/save.ts';
import type { GameSaver } from '../../storage/saves/game-saver.ts';
import { listSaves } from '../../storage/saves/saves.ts';
import type { FoundSave } from '../../storage/saves/slot.ts';
import type { Obstacle } from './obstacle.ts';

/** Set if the game has gone on from its last save here, so that this page is behind. */
export async function overtaking(saver: GameSaver, run: string): Promise<Obstacle | undefined> {
  if (!(await saver.isOvertaken())) return undefined;
  const goesOn = (await listSaves()).some(({ id }) => id === run);
  return { kind: goesOn ? 'wentOn' : 'endedElsewhere' };
}

/** The saves that are not of `own`, which may have been looked at elsewhere without a move. */
export function savesBeside(own: Save, found: FoundSave[]): FoundSave[] {
  const movesOf = ({ run, logs, variant }: Save) => [run.id, logs[variant.seat].end];
  return found.filter(({ value }) => !dequal(movesOf(value), movesOf(own)));
}
