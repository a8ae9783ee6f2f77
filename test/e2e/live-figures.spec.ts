import { expect, test } from './support/fixtures.ts';
import { beginGame, expectStatus, pieces, press, skip, stopClock } from './support/play.ts';
import { plantSettings } from './support/store.ts';

test('live figures count pace, keys and faults', async ({ page }) => {
  await plantSettings(page, {
    showPace: true,
    showAttack: true,
    showKeys: true,
    showFaults: true,
    showStreaks: true,
  });
  await stopClock(page);
  await beginGame(page, 'lines/ultra?seed=1');
  await press(page, 'ArrowLeft', 'ArrowRight', 'Space');
  await skip(page, 2000);
  await expect(page.locator('live-figures div')).toHaveText([
    'PPS 0.50',
    'APM 0.0',
    'KPP 3.00',
    'Faults 1',
    'Combo 0',
    'B2B 0',
  ]);
});

test('Sprint can start again at a finesse fault, and says why', async ({ page }) => {
  await plantSettings(page, { restartOnFault: true });
  await stopClock(page);
  await beginGame(page, 'lines/sprint?seed=1');
  await press(page, 'ArrowLeft', 'Space');
  expect(await pieces(page)).toBe(1);
  await press(page, 'ArrowLeft', 'ArrowLeft', 'ArrowRight', 'Space');
  await expectStatus(page, 'ready');
  expect(await pieces(page)).toBe(0);
  await expect(page.getByText('that piece needed only 1 press.')).toBeVisible();
});
