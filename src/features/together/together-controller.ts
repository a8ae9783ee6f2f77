import { html } from 'lit';
import '../../components/attack-flights.ts';
import '../../components/seats-announcer.ts';
import { rulesAt } from '../../engine/seat.ts';
import { SIDES } from '../../formats/stored/settings.ts';
import type { Device } from '../../input/steering.ts';
import { connectedPads } from '../../input/gamepad.ts';
import { PadJoiner, padOf, swapPads } from '../../input/pad-seats.ts';
import { settings } from '../../storage/settings.ts';
import { formatWins } from '../../words/format.ts';
import { t } from '../../words/translate.ts';
import type { PartView, Play, PlayPart, SavedGame, StageFittings } from '../play/index.ts';
import { half, halvesStyles } from './halves.ts';

/** Shows two people's wells as equals, and lets gamepads join them. */
export class TogetherController implements PlayPart {
  readonly styles = halvesStyles;

  readonly #joiner = new PadJoiner();
  /** By seat, whether it has been played without a gamepad. */
  readonly #hasHands = [false, false];
  #hasGamepad = connectedPads().length > 0;

  constructor(
    private readonly play: Play,
    private readonly saved: SavedGame,
  ) {
    const { engine, signal } = play;
    saved.menu.moreItems.push(() => (saved.saves.record ? null : this.#renderSwap()));
    addEventListener('gamepadconnected', () => (this.#hasGamepad = true), { signal });
    engine.subscribe({
      poll: () => {
        if (!this.#hasGamepad || !engine.isLive) return;
        const emptyFirst = this.#hasHands[0] && !this.#hasHands[1] ? [1, 0] : [0, 1];
        this.#joiner.poll(emptyFirst);
      },
    });
  }

  used(_action: unknown, seat: number, device: Device): void {
    if (device !== 'gamepad') this.#hasHands[seat] = true;
  }

  view(): PartView {
    return { stage: (fittings) => this.#renderStage(fittings) };
  }

  #renderSwap() {
    const hasPads = SIDES.some((_, seat) => padOf(seat) !== undefined);
    return hasPads ? html`<button @click=${swapPads}>${t('together.swapPads')}</button>` : null;
  }

  #renderStage({ tools, extras, controlsOf }: StageFittings) {
    const { engine } = this.play;
    const series = this.saved.saves.run?.series;
    const halves = SIDES.map((side, seat) => {
      const percent = engine.game ? rulesAt(engine.game, seat).garbagePercent : 100;
      const pad = padOf(seat);
      const notes = [
        series && t('players.series', { score: formatWins(series, seat, '–') }),
        percent < 100 && t('options.handicap', { percent }),
        pad !== undefined && t('together.pad', { number: pad + 1 }),
      ];
      return half(engine, {
        seat,
        name: t('players.player', { number: seat + 1 }),
        notes: notes.filter((note) => typeof note === 'string'),
        controls: controlsOf(seat, side),
        hasButtons: settings.value.buttons !== 'off',
        extras,
      });
    });
    return html`<div class="halves">
      ${halves}
      <div class="tools">${tools}</div>
      <attack-flights></attack-flights>
      <seats-announcer class="unseen"></seats-announcer>
    </div>`;
  }
}
