import { defineConfig } from '@playwright/test';
import { findHeadlessShell, QUIET_FLAGS, requireBrowser } from '../scripts/browser.js';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  // Tests wait for countdowns and chains, so two cores keep more than two busy.
  workers: 3,
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: {
      executablePath: findHeadlessShell() ?? requireBrowser(),
      // The cores are all busy, so more threads only add work.
      args: [
        ...QUIET_FLAGS,
        '--disable-gpu',
        '--num-raster-threads=1',
        '--js-flags=--single-threaded-gc',
      ],
    },
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: 'en-GB',
    // Without a GPU, effects cost as much as all else. The tests that are about them ask for them.
    reducedMotion: 'reduce',
    // Filling its cache takes longer than most tests, so only those about it have one.
    serviceWorkers: 'block',
    // On loopback, packing a file takes longer than sending it.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    screenshot: 'only-on-failure',
  },
});
