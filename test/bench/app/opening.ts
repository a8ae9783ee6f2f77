import { median, rounded } from '../bench.ts';
import { repeat, type Rig } from './rig.ts';

const BYTES_A_SECOND = 1_440_000 / 8;
const GAME_LINK = 'a[href^="#/play"]';
const SLOW_NETWORK = {
  offline: false,
  latency: 562,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

/** In the page: notes the end of the first frame that has an element at each path of shadow roots. */
function watchFor(paths: string[][]) {
  const isThere = (path: string[]) =>
    path.reduce<ParentNode | null | undefined>((parent, selector) => {
      const element = parent?.querySelector(selector);
      return element?.shadowRoot ?? element;
    }, document);
  const seen = paths.map(
    (path) =>
      new Promise<number>((resolve) => {
        const look = () => {
          if (isThere(path)) setTimeout(() => resolve(performance.now()));
          else requestAnimationFrame(look);
        };
        look();
      }),
  );
  const painted = new Promise((resolve) => {
    new PerformanceObserver((entries) => {
      const [paint] = entries.getEntriesByName('first-contentful-paint');
      if (paint) resolve(paint.startTime);
    }).observe({ type: 'paint' });
  });
  Object.assign(window, { opened: Promise.all([painted, Promise.race(seen), seen.at(-1)]) });
}

const open = ({ onPhone }: Rig, address: string, ...paths: string[][]) =>
  onPhone(async (page, session) => {
    await page.addInitScript(watchFor, paths);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.goto(address);
    return page.evaluate<number[]>('opened');
  });

/** A first visit on a slow phone and network. The page's own links come first, and then the app. */
export async function opening(rig: Rig) {
  const runs = await repeat(rig.runs, async () => [
    ...(await open(rig, '', [GAME_LINK], ['ochimono-app', 'home-screen', GAME_LINK])),
    ...(await open(rig, rig.baseline, ['bare-board', 'canvas'])),
  ]);
  const [firstPaintMs, usableMs, appMs, baselineFirstPaintMs, baselineUsableMs] = runs[0].map(
    (_, at) => Math.round(median(runs.map((run) => run[at]))),
  );
  const ratio = usableMs / baselineUsableMs;
  return {
    firstPaintMs,
    usableMs,
    appMs,
    baselineFirstPaintMs,
    baselineUsableMs,
    ratio: rounded(ratio),
    isMet: firstPaintMs <= 1000 && usableMs <= 1600 && ratio <= 1.3,
  };
}
