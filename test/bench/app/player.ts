import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { expectStatus, openGame } from '../../e2e/support/play.ts';

const INPUT_GAP_MS = 250;
/** Left, right and middle in turn, so that the stack stays low. */
const KEYS = ['Left', 'Right', 'Up'].flatMap((arrow) => [
  ...Array<string>(3).fill(`Arrow${arrow}`),
  'Space',
]);

/** Waits for the precache, whose download belongs to the first visit and not to play. */
export const settle = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller);

export async function startPlaying(page: Page, game: string): Promise<void> {
  await openGame(page, game);
  await settle(page);
  await expectStatus(page, 'playing');
}

/** Four inputs a second, one of them a hard drop. */
export async function pressSteadily(page: Page, seconds: number): Promise<void> {
  const start = performance.now();
  for (let input = 0; input * INPUT_GAP_MS < seconds * 1000; input++) {
    await page.keyboard.press(KEYS[input % KEYS.length]);
    await sleep(Math.max(0, start + (input + 1) * INPUT_GAP_MS - performance.now()));
  }
}
