/**
 * A degree of the pentatonic scale on middle C, its length and delay in seconds, its loudness, and
 * the degrees that it glides up or down.
 */
export type Note = readonly [
  degree: number,
  length: number,
  delay?: number,
  level?: number,
  glide?: number,
];

/** `volume` runs from 0 to 100, and `pan` from -1 at the left to 1 at the right. */
type Synth = (notes: readonly Note[], volume: number, pan?: number) => void;

const MIDDLE_C = 261.63;
const SEMITONES = [0, 2, 4, 7, 9];
const FULL_GAIN = 0.3;
const ATTACK = 0.006;
/** An envelope that began in the audio thread's past would start with a click. */
const LEAD = 0.01;
/** Below this a note needs overtones to carry on a phone; above it, softening not to pierce. */
const BRIGHT_HZ = 700;

function hertzOf(degree: number): number {
  const octave = Math.floor(degree / 5);
  return MIDDLE_C * 2 ** (octave + SEMITONES[degree - octave * 5] / 12);
}

export function makeSynth(context: BaseAudioContext): Synth {
  const compressor = new DynamicsCompressorNode(context, { threshold: -12, knee: 6, attack: 0 });
  compressor.connect(context.destination);
  return (notes, volume, pan = 0) => {
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(compressor);
    const now = context.currentTime + LEAD;
    for (const [degree, length, delay = 0, level = 1, glide = 0] of notes) {
      const start = now + delay;
      const frequency = hertzOf(degree);
      const type = frequency < BRIGHT_HZ ? 'triangle' : 'sine';
      const tone = new OscillatorNode(context, { frequency, type });
      const envelope = new GainNode(context, { gain: 0 });
      const softening = Math.min(1, Math.sqrt(BRIGHT_HZ / frequency));
      // Squared, because the ear hears ratios.
      const peak = FULL_GAIN * level * softening * (volume / 100) ** 2;
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(peak, start + ATTACK)
        .setTargetAtTime(0, start + ATTACK, length / 4);
      if (glide !== 0) {
        tone.frequency
          .setValueAtTime(frequency, start)
          .exponentialRampToValueAtTime(hertzOf(degree + glide), start + length);
      }
      tone.connect(envelope).connect(panner);
      tone.start(start);
      // By then it has faded by some 70 dB.
      tone.stop(start + ATTACK + 2 * length);
    }
  };
}
