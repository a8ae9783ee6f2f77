import type { Page } from '@playwright/test';
import { expectAccessible } from './support/ending.ts';
import { expect, test } from './support/fixtures.ts';
import { plantSettings } from './support/store.ts';
import { board } from './support/surface.ts';

test.use({ serviceWorkers: 'block' });

const SIZES = [
  [390, 844],
  [320, 568],
  [844, 390],
  [1440, 900],
  [2560, 1440],
];
const MENUS = [
  '',
  'settings',
  'records',
  'help/lines',
  'help/chains',
  'versus',
  'puzzles',
  'nowhere',
];
const WELLS = [
  'play/lines/marathon',
  'play/chains/wide',
  'play/lines/zen',
  'play/chains/zen',
  'versus/lines/chains',
  'versus/chains/lines',
  'lab/lines?queue=TIOSZJL&hold=T',
  'lab/chains?board=RRRRRRRRRRRRRRRR&height=26',
  `lab/lines?queue=${'TIOSZJL'.repeat(40)}`,
  'puzzles/chains-five-links',
  'puzzles/lines-hold',
];

/** What sticks out of the window or of its own button, and the controls too small to hit. */
function faultsIn(page: Page, mayScroll: boolean): Promise<string[]> {
  return page.evaluate(async (mayScroll) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const all = (root: ParentNode): Element[] =>
      [...root.querySelectorAll('*')].flatMap((each) => [
        each,
        ...(each.shadowRoot ? all(each.shadowRoot) : []),
      ]);
    const { clientWidth, clientHeight } = document.documentElement;
    return all(document.body).flatMap((element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      if (width <= 1 || element.closest('.unseen')) return [];
      const name = `${element.localName}.${element.className} ${element.ariaLabel ?? element.textContent?.trim().slice(0, 20)}`;
      const isControl = element.matches('button, a, select');
      const isOut =
        left < -1 ||
        right > clientWidth + 1 ||
        (!mayScroll && (top < -1 || bottom > clientHeight + 1));
      return [
        isOut && `outside: ${name}`,
        isControl && Math.min(width, height) < 43.5 && `small: ${name}`,
        isControl && element.scrollWidth > element.clientWidth + 1 && `spills: ${name}`,
      ].filter((fault) => typeof fault === 'string');
    });
  }, mayScroll);
}

async function visit(page: Page, route: string): Promise<void> {
  await page.goto(`#/${route}`);
  await expect(
    WELLS.includes(route) ? board(page) : page.getByRole('heading', { level: 1 }),
  ).toBeVisible();
}

const VARIANTS = [
  { language: 'en', theme: 'dark' },
  { language: 'ja', theme: 'light', buttons: 'right' },
];

for (const settings of VARIANTS) {
  for (const [kind, routes] of Object.entries({ menu: MENUS, well: WELLS })) {
    test(`every ${kind} fits and is accessible in ${settings.language}, ${settings.theme}`, async ({
      page,
    }) => {
      test.slow();
      await plantSettings(page, { ...settings, motion: 'reduced' });
      for (const route of routes) {
        await page.goto('about:blank');
        await visit(page, route);
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          expect
            .soft(await faultsIn(page, kind === 'menu'), `${route} at ${width}x${height}`)
            .toEqual([]);
        }
        await page.setViewportSize({ width: 390, height: 844 });
        await expectAccessible(page);
      }
    });
  }
}

test('on an upright phone the well covers half the screen, or 40% in a match', async ({ page }) => {
  for (const route of WELLS.slice(0, 6)) {
    await page.goto('about:blank');
    await visit(page, route);
    for (const [width, height] of SIZES.slice(0, 2)) {
      await page.setViewportSize({ width, height });
      const well = (await board(page).boundingBox())!;
      const share = (well.width * well.height) / (width * height);
      expect
        .soft(share, `${route} at ${width}`)
        .toBeGreaterThanOrEqual(route.startsWith('versus') ? 0.4 : 0.5);
    }
  }
});
