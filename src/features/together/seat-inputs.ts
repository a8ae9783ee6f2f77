import { TOGETHER_MODE } from '../../catalogue/catalogue.ts';
import { SIDES, type Settings } from '../../formats/stored/settings.ts';
import { boundTo } from '../../input/bindings.ts';
import { padOf } from '../../input/pad-seats.ts';
import { settings } from '../../storage/settings.ts';
import type { PlayPlan } from '../play/index.ts';

function settingsOf(seat: number): Settings {
  const all = settings.value;
  const { keys, gamepad, handling } = all[SIDES[seat]];
  // Only one seat hears the pause keys, or a press would pause and resume at once.
  const isFree = (code: string) => SIDES.every((side) => !boundTo(all[side].keys, code));
  const pause = seat === 0 ? all.keys.pause.filter(isFree) : [];
  return {
    ...all,
    handling,
    keys: { ...keys, pause },
    // Neither player can give up the match for both by a button.
    gamepad: { ...gamepad, restart: [] },
    oneHanded: 'off',
  };
}

/** Each seat has its own keys, its own gamepad, and its half of the screen. */
export const inputsOfBoth: PlayPlan['inputs'] = ({ shadowRoot }, engine) =>
  SIDES.map((_, seat) => ({
    seat,
    mode: () => ({ game: engine.game?.players[seat].game ?? 'lines', mode: TOGETHER_MODE }),
    settings: () => settingsOf(seat),
    share: {
      hasPad: (place) => place === padOf(seat),
      otherKeys: () =>
        SIDES.flatMap((_, other) =>
          other === seat ? [] : Object.values(settingsOf(other).keys).flat(),
        ),
      area: () => shadowRoot?.querySelectorAll('.half')[seat],
    },
  }));
