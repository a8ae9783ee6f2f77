import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { updateEntry } from '../../ui/history.ts';
import type { OpenWork } from './open-work.ts';

/** Safari allows a page only about three changes of its history entry a second. */
const QUIET_MS = 400;

/** Notes the open work and its page in the history entry, for a reload or Back to return to. */
export class EntryNote implements ReactiveController {
  #name?: string;
  #timer = 0;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  /** `address` is for when the present one no longer tells what is on show. */
  update({ name, work }: OpenWork, address?: string): void {
    const { hash } = location;
    const write = () =>
      location.hash === hash && updateEntry({ view: { name, at: work.at } }, address);
    clearTimeout(this.#timer);
    if (name !== this.#name || (address && address !== hash)) write();
    else this.#timer = window.setTimeout(write, QUIET_MS);
    this.#name = name;
  }
}
