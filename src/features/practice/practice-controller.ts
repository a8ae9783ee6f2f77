import { html } from 'lit';
import type { Command } from '../../formats/stored/settings.ts';
import { settings } from '../../storage/settings.ts';
import { sendToLab, showReplay } from '../../widgets/open-screen.ts';
import { t } from '../../words/translate.ts';
import type { Play, PlayPart, SavedGame } from '../play/index.ts';

const FAST_CHAINS_SPEED = 5;

/** Starting again on the same or the next sequence, hurrying the waits between pieces, and the lab. */
export class PracticeController implements PlayPart {
  constructor(
    private readonly play: Play,
    private readonly saved: SavedGame,
  ) {
    const {
      engine: { runner },
      seat,
    } = play;
    saved.menu.moreItems.push(() => this.#renderWaysToLab());
    runner.speed = () =>
      settings.value.fastChains && !runner.control(seat) ? FAST_CHAINS_SPEED : 1;
  }

  command(command: Command): void {
    const { saves, menu } = this.saved;
    if (command === 'retry') menu.giveUp(() => saves.replaySequence(0));
    else if (command === 'nextSequence') menu.giveUp(() => saves.replaySequence(1));
    else if (command === 'fastChains') settings.change({ fastChains: !settings.value.fastChains });
  }

  #renderWaysToLab() {
    const {
      play: { engine, seat },
      saved: { saves },
    } = this;
    const { recording } = engine.runner;
    const { variant, run } = saves;
    if (!recording || !variant) return null;
    const { replay } = recording;
    const { pieces } = recording.game.players[seat];
    return html`<div class="row">
      <button
        @click=${() => sendToLab(variant.game, { replay, seat, cuts: run?.cuts, movesMade: pieces })}
      >
        ${t('common.openInLab')}
      </button>
      <button ?hidden=${pieces === 0} @click=${() => showReplay({ variant, ...replay }, 'review')}>
        ${t('common.review')}
      </button>
    </div>`;
  }
}
