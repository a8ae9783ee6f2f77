import type { Command } from '../../formats/stored/settings.ts';
import { settings } from '../../storage/settings.ts';
import type { Play, PlayPart, SavedGame } from '../play/index.ts';

const FAST_CHAINS_SPEED = 5;

/** Starting again on the same or the next sequence, and hurrying the waits between pieces. */
export class PracticeController implements PlayPart {
  constructor(
    { engine: { runner }, seat }: Play,
    private readonly saved: SavedGame,
  ) {
    runner.speed = () =>
      settings.value.fastChains && !runner.control(seat) ? FAST_CHAINS_SPEED : 1;
  }

  command(command: Command): void {
    const { saves, menu } = this.saved;
    if (command === 'retry') menu.giveUp(() => saves.replaySequence(0));
    else if (command === 'nextSequence') menu.giveUp(() => saves.replaySequence(1));
    else if (command === 'fastChains') settings.change({ fastChains: !settings.value.fastChains });
  }
}
