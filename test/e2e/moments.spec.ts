import type { Page } from '@playwright/test';
import { gameOn, keysForBestMove } from './support/bot.ts';
import { loseToResult } from './support/ending.ts';
import { expect, test } from './support/fixtures.ts';
import { goTo } from './support/go-to.ts';
import { beginGame, expectStatus, press, skip, stopClock } from './support/play.ts';
import { plantSettings } from './support/store.ts';
import { boardStatus, stats } from './support/surface.ts';

async function playMove(page: Page): Promise<void> {
  await press(page, ...keysForBestMove(await gameOn(page), { fields: 600, depth: 2 }));
  await skip(page, 200);
}

test('a new medal is named and celebrated once, and a loss is not', async ({ page }) => {
  await stopClock(page);
  await beginGame(page, 'lines/sprint?lines=20');
  while ((await boardStatus(page)) === 'playing') await playMove(page);
  await page.clock.resume();
  const result = page.locator('game-result');
  await expect(result).toContainText('New best · Gold');
  await expect(result.locator('.confetti')).toHaveCount(1);

  await result.getByRole('link', { name: 'Replay' }).click();
  await expect(result).toHaveCount(0);
  await page.goBack();
  await expect(result).toContainText('New best · Gold');
  await expect(result.locator('.confetti')).toHaveCount(0);

  await loseToResult(page, '#/versus/lines/lines?to=1');
  await expect(result.locator('.confetti')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
});

for (const [effects, count] of Object.entries({ full: 1, reduced: 0 })) {
  test(`a solved puzzle throws ${count ? '' : 'no '}confetti with ${effects} effects`, async ({
    page,
  }) => {
    await plantSettings(page, { effects });
    await goTo(page, '#/puzzles/chains-pop');
    await expectStatus(page, 'playing');
    await press(page, 'ArrowRight', 'Space');
    await expect(page.getByRole('heading', { name: 'Solved' })).toBeVisible();
    await expect(page.locator('.confetti')).toHaveCount(count);
  });
}

test('an attack flies to the rival’s tray, beside which a phone shows the rival’s next pairs', async ({
  page,
}) => {
  await stopClock(page);
  await goTo(page, '#/versus/lines/chains?seed=4');
  await expectStatus(page, 'ready');
  await skip(page, 1520);
  await expect(page.locator('next-piece.rival canvas')).toBeVisible();
  const landings = await page.locator('attack-flights').evaluateHandle(({ shadowRoot }) => {
    const places = [];
    new MutationObserver(() => {
      const impact = shadowRoot.querySelector('.impact');
      if (impact)
        places.push(new DOMMatrix(impact.getAnimations()[0].effect.getKeyframes()[0].transform));
    }).observe(shadowRoot, { childList: true });
    return places;
  });
  const landing = () => landings.evaluate(([first]) => first && { x: first.e, y: first.f });
  while (!(await landing())) await playMove(page);
  expect((await stats(page)).attack).toBeGreaterThan(0);
  const [{ x, y }, tray] = [
    await landing(),
    await page.locator('attack-tray.rival .tray').boundingBox(),
  ];
  expect(Math.abs(x - tray.x - tray.width / 2)).toBeLessThan(tray.width / 2);
  expect(Math.abs(y - tray.y - tray.height / 2)).toBeLessThan(tray.height);
});
