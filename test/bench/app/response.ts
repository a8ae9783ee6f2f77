import { board } from '../../e2e/support/surface.ts';
import { Finger } from '../../e2e/support/touch.ts';
import { median, rounded } from '../bench.ts';
import { startPlaying } from './player.ts';
import type { Rig } from './rig.ts';

const INPUTS = 100;

interface Answer {
  /** Whether the changed board was drawn in the first frame after the event. */
  isPrompt: boolean;
  ms: number;
}

/** In the page: gives a way to wait for the answer to the latest input. */
function watchAnswers(board: HTMLElement & { text: string }) {
  const pen = board.shadowRoot!.querySelector('canvas')!.getContext('2d')!;
  const clear = pen.clearRect.bind(pen);
  let drawn = board.text;
  pen.clearRect = (...area) => {
    drawn = board.text;
    clear(...area);
  };
  const watch: { answer?: Promise<Answer> } = {};
  const follow = ({ timeStamp }: Event) => {
    const before = drawn;
    // The game heard the event first, so in the same frame it draws before this looks.
    watch.answer = new Promise((resolve) =>
      requestAnimationFrame(() =>
        resolve({ isPrompt: drawn !== before, ms: performance.now() - timeStamp }),
      ),
    );
  };
  for (const type of ['keydown', 'pointerup']) addEventListener(type, follow);
  return watch;
}

/** In Zen, where only an input can change the board. */
export const response = ({ onPhone }: Rig) =>
  onPhone(async (page) => {
    await startPlaying(page, 'chains/zen?seed=1');
    const watch = await board(page).evaluateHandle(watchAnswers);
    const finger = await Finger.on(page);
    const measure = async (input: (isEven: boolean) => Promise<void>) => {
      const answers: Answer[] = [];
      while (answers.length < INPUTS) {
        await input(answers.length % 2 === 0);
        answers.push(await watch.evaluate(({ answer }) => answer!));
      }
      return answers;
    };
    const keys = await measure((isEven) =>
      page.keyboard.press(isEven ? 'ArrowLeft' : 'ArrowRight'),
    );
    const taps = await measure((isEven) => finger.tap({ x: isEven ? 60 : 300, y: 500 }));
    const [keysInNextFrame, tapsInNextFrame] = [keys, taps].map(
      (answers) => answers.filter(({ isPrompt }) => isPrompt).length,
    );
    return {
      of: INPUTS,
      keysInNextFrame,
      tapsInNextFrame,
      medianKeyMs: rounded(median(keys.map(({ ms }) => ms)), 1),
      isMet: Math.min(keysInNextFrame, tapsInNextFrame) >= 0.99 * INPUTS,
    };
  });
