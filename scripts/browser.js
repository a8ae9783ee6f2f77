import { homedir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { isProgram, placesOnPath } from './find-program.js';

/** Chromium heeds only the last such list, so this repeats what matters of Playwright's own. */
const UNWANTED_FEATURES = [
  // These load two pages of their own for every window, and so for every test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** Keeps the browser from calling home, which stalls it on a closed network. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function usualPlaces(env) {
  const macApps = ['Google Chrome', 'Chromium'].flatMap((app) =>
    ['/', homedir()].map((root) => join(root, `Applications/${app}.app/Contents/MacOS/${app}`)),
  );
  const windowsApps = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
    .filter(Boolean)
    .map((root) => join(root, 'Google/Chrome/Application/chrome.exe'));
  const linuxApps = ['/usr/bin/chromium', '/opt/google/chrome/chrome', '/snap/bin/chromium'];
  return [...linuxApps, ...macApps, ...windowsApps, chromium.executablePath()];
}

/** The path of Chrome or Chromium, if there is one. */
export function findBrowser(env = process.env) {
  if (env.CHROME_PATH) {
    if (isProgram(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, which is not a program.`);
  }
  const onPath = COMMANDS.flatMap((command) => placesOnPath(command, env));
  return [...onPath, ...usualPlaces(env)].find(isProgram);
}

/** Chromium without its windows, which runs most tests in three quarters of the time. */
export const findHeadlessShell = (env = process.env) =>
  env.CHROME_PATH ? undefined : placesOnPath('chromium-headless-shell', env).find(isProgram);

export function requireBrowser() {
  const path = findBrowser();
  if (path) return path;
  throw new Error(
    'The tests need Chrome or Chromium. Install one (https://www.google.com/chrome/, or ' +
      '"sudo apt-get install chromium"), or set CHROME_PATH to its program, and try again.',
  );
}
