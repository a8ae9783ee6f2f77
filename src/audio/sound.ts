import { settings } from '../storage/settings.ts';
import { GO, type Cue } from './cues.ts';
import { makeSynth } from './synth.ts';

/** A running context drains the battery even in silence. */
const IDLE_MS = 5000;
/** A sound that had to wait longer than this for the context is dropped. */
const STALE_MS = 250;

/** What not every browser has. */
const optional: Partial<Navigator> & { audioSession?: { type: string } } = navigator;

const liveGames = new Set<object>();
let audio: { context: AudioContext; synth: ReturnType<typeof makeSynth> } | undefined;
let sawGesture = false;
let idleTimer = 0;

/** Before this, browsers refuse sound and vibration, and say so in the console. */
const isActivated = () => optional.userActivation?.hasBeenActive ?? sawGesture;

const ignore = () => undefined;

function suspend(): void {
  audio?.context.suspend().catch(ignore);
}

function suspendWhenIdle(): void {
  clearTimeout(idleTimer);
  if (audio && liveGames.size === 0) idleTimer = window.setTimeout(suspend, IDLE_MS);
}

/** Resolves once sound can be heard. It rejects where there is no Web Audio. */
async function wake(): Promise<typeof audio> {
  if (settings.value.volume === 0 || document.hidden || !isActivated()) return undefined;
  if (!audio) {
    // Mixes with the player's own music, where Safari might stop it.
    if (optional.audioSession) optional.audioSession.type = 'ambient';
    const context = new AudioContext();
    audio = { context, synth: makeSynth(context) };
  }
  suspendWhenIdle();
  // After a phone call, Safari's state is 'interrupted'.
  if (audio.context.state !== 'running') await audio.context.resume();
  return audio;
}

export function playCue({ notes, buzz }: Cue, pan = 0): void {
  const asked = performance.now();
  wake()
    .then((awake) => {
      if (performance.now() - asked < STALE_MS) awake?.synth(notes, settings.value.volume, pan);
    })
    .catch(ignore);
  if (buzz && settings.value.vibration && isActivated()) optional.vibrate?.(buzz);
}

/** Lets the player hear the volume. */
export function playSample(): void {
  playCue(GO);
}

/** While any game is live the context keeps running, so that no sound waits for it. */
export function keepSoundReady(game: object, isLive: boolean): void {
  if (isLive) liveGames.add(game);
  else liveGames.delete(game);
  suspendWhenIdle();
}

function onGesture(): void {
  sawGesture = true;
  if (liveGames.size === 0 || audio?.context.state !== 'running') wake().catch(ignore);
}

/** To be called as the app starts, because the tap that opens a game comes before the game does. */
export function listenForGestures(): void {
  for (const type of ['pointerup', 'keydown', 'touchend']) {
    window.addEventListener(type, onGesture, { capture: true, passive: true });
  }
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) suspend();
  });
}
