import type { CDPSession, Page } from '@playwright/test';
import { REFERENCE_CHAIN } from '../../../src/engine/chains/reference-chain.ts';
import { button, expectStatus } from '../../e2e/support/play.ts';
import { board } from '../../e2e/support/surface.ts';
import { median, quantile, rounded } from '../bench.ts';
import { pressSteadily, settle } from './player.ts';
import { repeat, type Rig } from './rig.ts';

const MATCH_SECONDS = 8;
const FRAME = 'BeginMainThreadFrame';
const FRAME_MICROSECONDS = 1e6 / 60;
const SCRIPT = ['FunctionCall', 'RunMicrotasks'];
const CATEGORIES = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline.frame',
  'v8.execute',
];

/** Times are in microseconds. `tdur` is by the thread's own clock, and includes the throttle's spinning. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

/**
 * Milliseconds of script in each frame of a 60 Hz display: events, timers and all. Where the page
 * skips frames, those count apart, and only if they ran any script.
 */
function scriptByFrame(trace: TraceEvent[]): number[] {
  const main = trace.find(({ name }) => name === 'FireAnimationFrame');
  if (!main) throw new Error('The trace holds no frame.');
  const events = trace.filter(({ pid, tid }) => pid === main.pid && tid === main.tid);
  const frames: number[] = [];
  let [frameStart, countedUntil] = [0, 0];
  for (const { name, ts, dur = 0, tdur = 0 } of events.sort((a, b) => a.ts - b.ts)) {
    if (name === FRAME) {
      frameStart = ts;
      frames.push(0);
    }
    if (!SCRIPT.includes(name) || ts < countedUntil || frames.length === 0) continue;
    if (ts - frameStart >= FRAME_MICROSECONDS) {
      frameStart = ts - ((ts - frameStart) % FRAME_MICROSECONDS);
      frames.push(0);
    }
    countedUntil = ts + dur;
    frames[frames.length - 1] += tdur / 1000;
  }
  return frames;
}

async function traceSlowly(page: Page, session: CDPSession, activity: () => Promise<unknown>) {
  const browser = page.context().browser()!;
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await browser.startTracing(page, { categories: CATEGORIES });
  await activity();
  return scriptByFrame(JSON.parse(String(await browser.stopTracing())).traceEvents);
}

/** In the page, and by a slow timer, so that the waiting adds little script of its own. */
const untilEmpty = (board: HTMLElement & { text: string }) =>
  new Promise<void>((resolve) => setInterval(() => board.text === '' && resolve(), 500));

async function chain(page: Page, session: CDPSession) {
  await page.goto(`#/lab/chains?board=${REFERENCE_CHAIN.join('/')}`);
  await settle(page);
  await button(page, 'Run').focus();
  const well = await board(page).elementHandle();
  return traceSlowly(page, session, async () => {
    await page.keyboard.press('Enter');
    await well!.evaluate(untilEmpty);
  });
}

async function match(page: Page, session: CDPSession) {
  await page.goto('#/versus/lines/chains?level=5&seed=1');
  await settle(page);
  await expectStatus(page, 'playing');
  const frames = await traceSlowly(page, session, () => pressSteadily(page, MATCH_SECONDS));
  await expectStatus(page, 'playing');
  return frames;
}

export async function frames({ onPhone, runs, baseline }: Rig) {
  const measure = async (scene: typeof chain) => {
    const traces = await repeat(runs, () => onPhone(scene));
    const typical = (figure: (frames: number[]) => number) =>
      rounded(median(traces.map(figure)), 1);
    return {
      frames: typical(({ length }) => length),
      medianMs: typical(median),
      p99Ms: typical((frames) => quantile(frames, 0.99)),
    };
  };
  const figures = { chain: await measure(chain), match: await measure(match) };
  const isMet = Object.values(figures).every(({ p99Ms }) => p99Ms < 12);
  const bare = await measure(async (page, session) => {
    await page.goto(baseline);
    return traceSlowly(page, session, () => pressSteadily(page, MATCH_SECONDS));
  });
  return { ...figures, baseline: bare, isMet };
}
