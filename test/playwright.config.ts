import { defineConfig } from '@playwright/test';
import { QUIET_FLAGS, requireBrowser } from '../scripts/browser.js';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  workers: 2,
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: { executablePath: requireBrowser(), args: QUIET_FLAGS },
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: 'en-GB',
    // Filling its cache takes longer than most tests, so only those about it have one.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
