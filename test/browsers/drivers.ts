import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer, { type KeyInput, type LaunchOptions } from 'puppeteer-core';
import { QUIET_FLAGS, requireBrowser } from '../../scripts/browser.js';
import { requireProgram } from '../../scripts/find-program.js';
import { freePorts } from './free-ports.ts';
import { until } from './until.ts';

/** The keys that the checks press, with their codes in WebDriver. */
const KEYS = {
  ArrowLeft: '\uE012',
  Space: '\uE00D',
  Escape: '\uE00C',
  End: '\uE010',
  Enter: '\uE006',
};
const WINDOW = { width: 500, height: 844 };

export interface Driver {
  version: string;
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  press(key: keyof typeof KEYS): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

async function byPuppeteer(options: LaunchOptions): Promise<Driver> {
  const browser = await puppeteer.launch({
    ...options,
    defaultViewport: WINDOW,
    timeout: 90_000,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press((key === 'Space' ? ' ' : key) as KeyInput),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, and speaks only plain WebDriver. */
async function webkit(): Promise<Driver> {
  const [port] = await freePorts(1);
  const args = ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`];
  const child = spawn('xvfb-run', args, { detached: true, stdio: 'ignore' });
  await once(child, 'spawn');
  // The group holds the display, the driver and the browser.
  const stop = () => child.exitCode === null && process.kill(-child.pid!);
  const send = async (method: string, path: string, body?: object) => {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until('WebKitWebDriver to answer', () => send('GET', '/status').catch(() => false));
    const { sessionId, capabilities } = await send('POST', '/session', { capabilities: {} });
    const session = `/session/${sessionId}`;
    const post = (path: string, body: object) => send('POST', `${session}/${path}`, body);
    await post('window/rect', WINDOW);
    return {
      version: `WebKitGTK/${capabilities.browserVersion}`,
      goto: (url) => post('url', { url }),
      evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
      press(key) {
        const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] }));
        return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
      screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
      close: () => send('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const DRIVERS: Record<string, () => Promise<Driver>> = {
  chromium: () =>
    byPuppeteer({
      executablePath: requireBrowser(),
      args: [...QUIET_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    }),
  firefox: () =>
    byPuppeteer({
      browser: 'firefox',
      executablePath: process.env.FIREFOX_PATH ?? requireProgram('firefox-esr'),
    }),
  webkit,
};
