import { setTimeout as sleep } from 'node:timers/promises';
import { BETWEEN_DROPS_MS } from '../e2e/support/play.ts';
import type { Site } from '../e2e/support/site.ts';
import type { Driver } from './drivers.ts';
import { until } from './until.ts';

/** An expression for the elements that match, in the document and then in each shadow root. */
const findAll = (selector: string) => `(function search(root) {
  return [...root.querySelectorAll(${JSON.stringify(selector)}),
    ...[...root.querySelectorAll('*')].flatMap((each) => each.shadowRoot ? search(each.shadowRoot) : [])];
})(document)`;

const find = (selector: string) => `${findAll(selector)}[0]`;

/** The app in one browser, read through its elements' public surface. */
export class App {
  constructor(
    readonly driver: Driver,
    readonly site: Site,
  ) {}

  /** Loads the page afresh, and waits for an element. */
  open(route: string, selector: string): Promise<void> {
    return this.follow(this.site.url(route), selector);
  }

  async follow(link: string, selector: string): Promise<void> {
    await this.driver.goto('about:blank');
    await this.driver.goto(link);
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

  async activate(selector: string): Promise<void> {
    await this.focus(selector);
    await this.driver.press('Enter');
  }

  /** Puts text in a field, and sends its form. */
  async submit(selector: string, text: string): Promise<void> {
    await this.focus(selector);
    await this.driver.evaluate(`${find(selector)}.value = ${JSON.stringify(text)}`);
    await this.driver.press('Enter');
  }

  /** What `expression` gives for `each` element that matches. */
  async read<T = string>(selector: string, expression: string): Promise<T[]> {
    const values = `${findAll(selector)}.map((each) => (${expression}))`;
    return JSON.parse(String(await this.driver.evaluate(`JSON.stringify(${values})`)));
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
      await sleep(BETWEEN_DROPS_MS);
      await this.driver.press('Space');
      await until('the piece to lock', async () => (await this.position()).pieces === pieces + 1);
    }
  }
}
