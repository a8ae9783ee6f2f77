// Draws public/icons/ from public/icon.svg. Run it after changing that file.
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import UPNG from 'upng-js';
import { QUIET_FLAGS, requireBrowser } from './browser.js';

// Systems that cut their own outline get square corners. A maskable icon may be cut down to a
// circle four fifths of its width, so its picture shrinks to fit that. The one that a first visit
// may download has a small palette.
const ICONS = [
  { name: 'icon-192', size: 192 },
  { name: 'icon-512', size: 512 },
  { name: 'maskable-512', size: 512, square: true, scale: 0.76 },
  { name: 'apple-touch-icon', size: 180, square: true, scale: 0.92, colours: 32 },
];

const inPublic = (path) => fileURLToPath(new URL(`../public/${path}`, import.meta.url));

const svg = await readFile(inPublic('icon.svg'), 'utf8');
const browser = await chromium.launch({ executablePath: requireBrowser(), args: QUIET_FLAGS });
try {
  const page = await browser.newPage();
  for (const { name, size, square = false, scale = 1, colours = 0 } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`
      <style>
        body { margin: 0 }
        svg { display: block }
        svg > g { scale: ${scale}; transform-origin: center }
        ${square ? 'svg > rect { rx: 0 }' : ''}
      </style>
      ${svg}`);
    const picture = UPNG.decode(await page.screenshot({ omitBackground: !square }));
    const packed = UPNG.encode(UPNG.toRGBA8(picture), size, size, colours);
    await writeFile(inPublic(`icons/${name}.png`), Buffer.from(packed));
  }
} finally {
  await browser.close();
}
