import { html } from 'lit';
import { rulesAt } from '../../engine/seat.ts';
import { SIDES } from '../../formats/stored/settings.ts';
import type { Device } from '../../input/early-presses.ts';
import { connectedPads } from '../../input/gamepad.ts';
import { padOf, PadJoiner, swapPads } from '../../input/pad-seats.ts';
import { settings } from '../../storage/settings.ts';
import { formatWins } from '../../ui/format.ts';
import '../../components/attack-flights.ts';
import '../../components/seats-announcer.ts';
import { optionWords } from '../../ui/words/options.ts';
import { playerWords } from '../../ui/words/players.ts';
import type { PartView, Play, PlayPart, SavedGame, StageFittings } from '../play/index.ts';
import { half, halvesStyles } from './halves.ts';
import { togetherWords } from './words.ts';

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
    const { host, engine, signal } = play;
    saved.menu.moreItems = () => this.#renderSwap();
    addEventListener('gamepadconnected', () => (this.#hasGamepad = true), { signal });
    engine.subscribe({
      poll: () => {
        if (!this.#hasGamepad || !engine.isLive) return;
        const emptyFirst = this.#hasHands[0] && !this.#hasHands[1] ? [1, 0] : [0, 1];
        if (this.#joiner.poll(emptyFirst)) host.requestUpdate();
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
    const swap = () => {
      swapPads();
      this.play.host.requestUpdate();
    };
    const hasPads = SIDES.some((_, seat) => padOf(seat) !== undefined);
    return hasPads ? html`<button @click=${swap}>${togetherWords().swapPads}</button>` : null;
  }

  #renderStage({ tools, extras, controlsOf }: StageFittings) {
    const { engine } = this.play;
    const series = this.saved.saves.run?.series;
    const halves = SIDES.map((side, seat) => {
      const percent = engine.game ? rulesAt(engine.game, seat).garbagePercent : 100;
      const pad = padOf(seat);
      const notes = [
        series && playerWords().series(formatWins(series, seat, '–')),
        percent < 100 && optionWords().handicap(percent),
        pad !== undefined && togetherWords().pad(pad + 1),
      ];
      return half(engine, {
        seat,
        name: playerWords().player(seat),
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
