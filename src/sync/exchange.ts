// Brings this device and one vault into step. Each answer is stored before the next request, and a repeat
// changes nothing, so it can be cut off at any point.
import * as v from 'valibot';
import { FULL_REFUSALS } from '../formats/online/signed.ts';
import { hasValue, type Change } from '../formats/stored/change.ts';
import { parseJson, withBytes } from '../formats/stored/json.ts';
import { checked } from '../formats/stored/schema.ts';
import { BATCH, type Answer, type Sealed } from '../formats/sync/requests.ts';
import { isDeviceSetting } from '../storage/backup/backup.ts';
import { readClock } from '../storage/backup/outline.ts';
import { failureOf, orFailure } from './failure.ts';
import { Holdings } from './holdings.ts';
import { Outbox, type Parcel } from './outbox.ts';
import { mapInSlices } from './pace.ts';
import type { Remote } from './remote.ts';
import { isNote, noteKey, type Entry, type Vault } from './vault.ts';

/** More than this is no accident, and asking for them again would not help. */
const MOST_ALTERED = 200;

export interface Progress {
  isSending: boolean;
  done: number;
  total: number;
}

export interface Visit {
  remote: Remote;
  /** This device's public key. */
  device: string;
  /** Set if the server was full last time, so that it is not sent a whole batch in vain. */
  wasFull: boolean;
  onProgress(progress: Progress): void;
}

export interface Outcome {
  full?: (typeof FULL_REFUSALS)[number];
  /** How many changes are too large to be sent. */
  tooLarge: number;
}

/** A later release may add fields. They make the change wait, and are passed on with it. */
const ArrivedSchema = v.looseObject({
  key: v.string(),
  time: v.string(),
  next: v.optional(v.string()),
});

export class Exchange {
  #holdings?: Holdings;
  #outbox?: Outbox;
  readonly #done = { sent: 0, taken: 0 };

  constructor(
    private readonly vault: Vault,
    private readonly visit: Visit,
  ) {}

  /** Takes in all that is new, and sends nothing. */
  async catchUp(): Promise<void> {
    do await this.#trade([]);
    while (!this.vault.head.isCaughtUp);
  }

  /** Takes in and sends all that is new. With nothing new, that is one request. */
  async run(): Promise<Outcome> {
    const { vault, visit } = this;
    const { signal } = visit.remote;
    let bytes = visit.wasFull ? 0 : BATCH.bytes;
    let hasAsked = false;
    for (;;) {
      const outbox = vault.head.isCaughtUp ? await this.#openOutbox() : undefined;
      if (outbox?.length === 0 && hasAsked) return this.#finish(outbox);
      const batch = (await outbox?.nextBatch(bytes, signal)) ?? [];
      const full = await orFailure(this.#trade(batch), FULL_REFUSALS);
      hasAsked = true;
      if (!full) bytes = Math.min(BATCH.bytes, 2 * bytes + 1000);
      else if (batch.length > 1) bytes = 0;
      else if (!(await this.#makeRoom())) return { full, tooLarge: 0 };
    }
  }

  /** Tells whether anything got through. */
  async #makeRoom(): Promise<boolean> {
    const batch = await (await this.#openOutbox()).nextWhenFull(this.visit.remote.signal);
    return batch.length > 0 && !(await orFailure(this.#trade(batch), FULL_REFUSALS));
  }

  async #finish({ skipped }: Outbox): Promise<Outcome> {
    const { head } = this.vault;
    const clock = this.#holdings?.clock;
    if (clock && clock !== head.clock && skipped.size === 0) {
      head.clock = clock;
      await this.vault.save();
    }
    return { tooLarge: skipped.size };
  }

  async #openOutbox(): Promise<Outbox> {
    const { vault } = this;
    if (this.#outbox) return this.#outbox;
    const isAsBefore =
      !this.#holdings && vault.head.clock && vault.head.clock === (await readClock());
    const held = isAsBefore ? undefined : (this.#holdings ??= await Holdings.read()).all;
    const outbox = new Outbox(vault, await vault.ledger(), held);
    if (!held || !outbox.hasLostSome) return (this.#outbox = outbox);
    await vault.startAfresh();
    await this.catchUp();
    return this.#openOutbox();
  }

  async #trade(batch: Parcel[]): Promise<undefined> {
    const { vault, visit } = this;
    const { start, cursor: since } = vault.head;
    const request = { token: vault.token, device: vault.keys.nameOf(visit.device), start, since };
    const changes = batch.length > 0 ? batch.map(({ sent }) => sent) : undefined;
    const answer = await orFailure(visit.remote.ask('exchange', { ...request, changes }), [
      'wentBack',
    ]);
    if (answer === 'wentBack') {
      this.#outbox = undefined;
      await vault.startAfresh();
    } else if (answer.isTaken) await this.#noteSent(batch, answer);
    else await this.#takeIn(answer);
  }

  async #noteSent(batch: Parcel[], answer: Answer<'exchange'>): Promise<void> {
    const outbox = await this.#openOutbox();
    const changes = batch.map(({ change }) => change);
    outbox.drop(changes);
    await this.#advance(
      answer,
      changes,
      batch.map(({ sent }) => sent.name),
    );
    const done = (this.#done.sent += batch.length);
    this.visit.onProgress({ isSending: true, done, total: done + outbox.length });
  }

  async #takeIn(answer: Answer<'exchange'>): Promise<void> {
    const { vault, visit } = this;
    const { head } = vault;
    const { signal } = visit.remote;
    if (answer.cursor === head.cursor && answer.round === head.round && head.isCaughtUp) return;
    const opened = await mapInSlices(answer.changes, (sealed) => this.#open(sealed), signal);
    const changes = opened.filter((change) => change !== undefined);
    const names = (isSound: boolean) =>
      answer.changes.filter((_, at) => Boolean(opened[at]) === isSound).map(({ name }) => name);

    vault.takeNotes(changes.filter(isNote));
    const ours = changes.filter(
      (each) => !isNote(each) && (head.isRecovering || !isDeviceSetting(each)),
    );
    if (ours.length > 0) await (this.#holdings ??= await Holdings.read()).take(ours, signal);
    head.altered = [...new Set([...head.altered, ...names(false)])].slice(0, MOST_ALTERED);
    this.#outbox = undefined;
    const asked = changes.some(({ key }) => key.startsWith(noteKey('wanted')));
    const wanted = asked ? [...vault.notesOf('wanted').values()].flatMap((note) => note.names) : [];
    await this.#advance(
      answer,
      changes,
      names(true),
      await this.#keysNamed([...names(false), ...wanted]),
    );
    const done = (this.#done.taken += opened.length);
    if (done > 0) visit.onProgress({ isSending: false, done, total: done + answer.left });
  }

  #open({ name, text }: Sealed): Change | undefined {
    try {
      return checked(ArrivedSchema, withBytes(parseJson(this.vault.keys.open(name, text))));
    } catch (error) {
      return void failureOf(error);
    }
  }

  async #keysNamed(names: string[]): Promise<string[]> {
    if (names.length === 0) return [];
    const { vault, visit } = this;
    const [keys, wanted] = [[...(await vault.ledger()).keys()], new Set(names)];
    const named = await mapInSlices(keys, (key) => vault.keys.nameOf(key), visit.remote.signal);
    return keys.filter((_, at) => wanted.has(named[at]));
  }

  /** Notes that the vault has these changes under these names, and no sound one for the keys in `lost`. */
  async #advance(
    { cursor, round, left }: Answer<'exchange'>,
    changes: Change[],
    names: string[],
    lost: string[] = [],
  ) {
    const { head } = this.vault;
    if (round !== head.round || lost.length > 0)
      [head.clock, this.#outbox] = [undefined, undefined];
    Object.assign(head, { cursor, round, isCaughtUp: left === 0 });
    head.isRecovering &&= left > 0;
    head.altered = head.altered.filter((name) => !names.includes(name));
    const entryOf = (change: Change): Entry =>
      hasValue(change) || isNote(change) ? { time: change.time } : { time: change.time, round };
    await this.vault.save([
      ...lost.map((key): [string] => [key]),
      ...changes.map((change): [string, Entry] => [change.key, entryOf(change)]),
    ]);
  }
}
