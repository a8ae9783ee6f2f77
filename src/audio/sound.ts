import { settings } from '../storage/settings.ts';
import { isActivated, wake } from './audio-context.ts';
import { GO, type Cue } from './cues.ts';
import { makeSynth } from './synth.ts';

/** A sound that had to wait longer than this for the context is dropped. */
const STALE_MS = 250;

let synth: ReturnType<typeof makeSynth> | undefined;

export function playCue({ notes, buzz }: Cue, pan = 0): void {
  const asked = performance.now();
  wake()
    .then((context) => {
      if (!context || performance.now() - asked >= STALE_MS) return;
      (synth ??= makeSynth(context))(notes, settings.value.volume, pan);
    })
    .catch(() => undefined);
  if (buzz && settings.value.vibration && isActivated())
    (navigator as Partial<Navigator>).vibrate?.(buzz);
}

/** Lets the player hear the volume. */
export const playSample = (): void => playCue(GO);
