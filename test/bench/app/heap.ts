import { expect, type Page } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../../src/formats/stored/settings.ts';
import { pieces } from '../../e2e/support/play.ts';
import { rounded } from '../bench.ts';
import { planMoves } from '../plan-moves.ts';
import { startPlaying } from './player.ts';
import type { Rig } from './rig.ts';

const SEED = 1;
const GAME = `lines/zen?seed=${SEED}`;
const [EARLY, LATE] = [100, 10_000];
const ROUNDS = 5;
/** Ten changes, ending at the game. */
const SCREENS = [
  ['', 'home-screen'],
  ['settings', 'settings-form'],
  ['records', 'records-screen'],
  ['lab/chains', 'lab-screen'],
  ['puzzles', 'puzzles-screen'],
  ['play/chains/endless', 'play-screen game-board'],
  ['versus', 'versus-screen'],
  ['versus/lines/chains?level=5', 'play-screen attack-tray'],
  ['help/lines', 'help-screen'],
  [`play/${GAME}`, 'play-screen held-piece'],
];

/** In the page, since 50,000 presses from outside it would take minutes. */
async function pressAll(moves: string[][]) {
  for (const [index, codes] of moves.entries()) {
    // A drop straight after a drop would be taken for a bounce.
    if (codes.length === 1) await new Promise((resolve) => setTimeout(resolve, 60));
    for (const code of codes) {
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    }
    if (index % 50 === 0) await new Promise(requestAnimationFrame);
  }
}

async function tour(page: Page): Promise<void> {
  for (const [route, element] of SCREENS) {
    await page.goto(`#/${route}`);
    await page.locator(element).first().waitFor({ state: 'attached' });
  }
}

export const heap = ({ onPhone }: Rig) =>
  onPhone(async (page, session) => {
    const moves = planMoves(SEED, LATE).map((actions) =>
      actions.map((action) => DEFAULT_SETTINGS.keys[action][0]),
    );
    // Script objects, typed arrays' contents and the DOM.
    const megabytes = async () => {
      await session.send('HeapProfiler.collectGarbage');
      const heap = await session.send('Runtime.getHeapUsage');
      return rounded((heap.usedSize + heap.backingStorageSize + heap.embedderHeapUsedSize) / 1e6);
    };
    const playUntil = async (count: number) => {
      await page.evaluate(pressAll, moves.slice(await pieces(page), count));
      expect(await pieces(page)).toBe(count);
      return megabytes();
    };
    await startPlaying(page, GAME);
    const earlyMb = await playUntil(EARLY);
    const lateMb = await playUntil(LATE);
    for (let round = 0; round < ROUNDS; round++) await tour(page);
    const touredMb = await megabytes();
    const growthMb = rounded(Math.max(lateMb, touredMb) - earlyMb);
    return { earlyMb, lateMb, touredMb, growthMb, isMet: growthMb <= 5 };
  });
