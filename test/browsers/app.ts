import type { Site } from '../e2e/support/site.ts';
import type { Driver } from './drivers.ts';
import { until } from './until.ts';

/** An expression for the first element that matches, in the document or any shadow root. */
const find = (selector: string) => `(function search(root) {
  return root.querySelector(${JSON.stringify(selector)}) ??
    [...root.querySelectorAll('*')].map((each) => each.shadowRoot && search(each.shadowRoot)).find(Boolean);
})(document)`;

/** The app in one browser, read through its elements' public surface. */
export class App {
  constructor(
    readonly driver: Driver,
    readonly site: Site,
  ) {}

  /** Loads the page afresh, and waits for an element. */
  async open(route: string, selector: string): Promise<void> {
    await this.driver.goto('about:blank');
    await this.driver.goto(this.site.url(route));
    await this.waitFor(selector);
  }

  waitFor(selector: string): Promise<void> {
    return until(selector, () => this.has(selector));
  }

  has(selector: string): Promise<unknown> {
    return this.driver.evaluate(`Boolean(${find(selector)})`);
  }

  async focus(selector: string): Promise<void> {
    await this.waitFor(selector);
    await this.driver.evaluate(`${find(selector)}.focus()`);
  }

  async position() {
    const fields = `board: ${find('game-board')}.text, queue: ${find('next-piece')}.text, ...${find('score-panel')}.stats`;
    return JSON.parse(String(await this.driver.evaluate(`JSON.stringify({ ${fields} })`)));
  }

  /** Drops pieces by key, every other one a column to the left. */
  async drop(count: number): Promise<void> {
    for (let i = 0; i < count; i++) {
      await until('a piece', async () => /[a-z]/.test((await this.position()).board));
      const { pieces } = await this.position();
      if (i % 2) await this.driver.press('ArrowLeft');
      await this.driver.press('Space');
      await until('the piece to lock', async () => (await this.position()).pieces === pieces + 1);
    }
  }
}
