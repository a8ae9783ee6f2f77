import { expect } from 'chai';
import { hasValue } from '../../../src/formats/stored/change.ts';
import { parseEntered } from '../../../src/formats/sync/codes.ts';
import { Api, makeSecretKey } from '../../../src/online/api.ts';
import { isDeviceSetting, readChanges } from '../../../src/storage/backup/backup.ts';
import { keepPlayerKey, readPlayerKey } from '../../../src/storage/player-keys.ts';
import { newTime } from '../../../src/storage/store/clock.ts';
import { drillResults } from '../../../src/storage/training.ts';
import { failureOf } from '../../../src/sync/failure.ts';
import { Guest } from '../../../src/sync/pairing.ts';
import { Sync } from '../../../src/sync/sync.ts';
import { raw, reach, replace, useEmptyStorage } from '../storage/harness.ts';

export const SERVER = `${location.origin}/`;
const DATABASES = [raw, reach('ochimono-sync')];
const { fetch: realFetch } = window;

/** Calls one of the controls in test/support/sync-server.ts. */
export const operator = async (name, ...values) =>
  (await realFetch(`/operator/${name}`, { method: 'POST', body: JSON.stringify(values) })).json();

/** Has `handle` see to each request from now on. It is given the request's JSON, and what sends it. */
export function onRequest(handle) {
  const { fetch } = window;
  return replace(window, 'fetch', (address, init) =>
    handle(JSON.parse(init.body), (request) =>
      fetch(address, request ? { ...init, body: JSON.stringify(request) } : init),
    ),
  );
}

export const cutOff = () => Promise.reject(new TypeError('Failed to fetch'));

/** The requests that `work` makes. */
export async function requestsOf(work) {
  const requests = [];
  const undo = onRequest((request, send) => (requests.push(request), send()));
  await work().finally(undo);
  return requests;
}

export const reasonOf = (work) => work.then(() => 'no failure', failureOf);

/** The page has one pair of databases, so a device's own are put there for as long as it acts. */
export class Device {
  static present;
  sync = new Sync();
  #stored = [{}, {}];

  constructor(name) {
    this.name = name;
  }

  /** Whatever `work` asks of sync is followed by a run, which has ended when this resolves. */
  async do(work) {
    await this.#arrive();
    const run = this.sync.run.bind(this.sync);
    let last;
    this.sync.run = () => (last = run());
    try {
      return await work(this.sync);
    } finally {
      await last;
      delete this.sync.run;
    }
  }

  /** Gives the failure, if there is one. */
  run = () => this.do((sync) => sync.run()).then(() => this.sync.failure);
  turnOn = () => this.do((sync) => sync.turnOn(SERVER, this.name));
  relaunch = () => void (this.sync = new Sync());

  get view() {
    return this.sync.view;
  }

  get names() {
    return this.view.devices.map(({ name }) => name).sort();
  }

  /** All that a backup has, less what belongs to the device. */
  changes = () =>
    this.do(async () => (await readChanges()).changes.filter((each) => !isDeviceSetting(each)));

  /** Stores a result that `marks` then shows. */
  train = (mark) =>
    this.do(() =>
      drillResults.put(`lines/dig/${newTime()}`, { date: 1, item: '', seed: mark, isSolved: true }),
    );
  marks = () =>
    this.do(async () =>
      (await drillResults.list()).map(({ value }) => value.seed).sort((a, b) => a - b),
    );

  /** Pairs `other` by a link, and syncs both. */
  async add(other) {
    await this.turnOn();
    const offer = await this.do((sync) => sync.offer());
    const secret = await new Guest(SERVER).takeLink(offer.key);
    await this.do(() => offer.ended);
    await other.do((sync) => sync.join(SERVER, secret, { name: other.name }));
    await settle(this, other);
  }

  recover = (code) =>
    this.do((sync) =>
      sync.join(SERVER, parseEntered(code).secret, { name: this.name, isRecovery: true }),
    );

  remove = (other) =>
    this.do((sync) => sync.remove(sync.view.devices.find(({ name }) => name === other.name).id));

  enrol = (name) =>
    this.do(async () => {
      const key = await keepPlayerKey({ server: SERVER, secret: makeSecretKey() });
      await new Api(SERVER).post(key, { type: 'enrol', name });
    });

  key = () => this.do(() => readPlayerKey(SERVER));

  /** The name that the server knows it by. */
  player = async () => nameFor(await this.key());

  /** A device that has all that this one has now, as a thief's copy would. */
  async copy() {
    await this.#arrive();
    const copy = new Device(this.name);
    copy.sync.view = this.view;
    copy.#stored = await Promise.all(DATABASES.map((each) => each.all()));
    return copy;
  }

  async #arrive() {
    const { present } = Device;
    if (present === this) return;
    if (present) present.#stored = await Promise.all(DATABASES.map((each) => each.all()));
    await Promise.all(
      DATABASES.map((each, at) => each.clear().then(() => each.setAll(this.#stored[at]))),
    );
    Device.present = this;
  }
}

export async function nameFor(key) {
  if (!key) return 'no key';
  const answer = new Api(SERVER).post(key, { type: 'account' });
  return answer.then((text) => JSON.parse(text).name, failureOf);
}

/** Twice, so that each has what the others sent the first time. */
export async function settle(...devices) {
  for (const device of [...devices, ...devices]) await device.run();
}

export async function expectEqual(...devices) {
  const [first, ...others] = devices;
  const changes = await first.changes();
  for (const other of others) expect(await other.changes(), other.name).to.deep.equal(changes);
  return changes.filter(hasValue);
}

/** Devices that are in one vault. */
export async function paired(...names) {
  const [first, ...others] = names.map((name) => new Device(name));
  await first.turnOn();
  const { secret } = parseEntered(first.view.recoveryCode);
  for (const other of others)
    await other.do((sync) => sync.join(SERVER, secret, { name: other.name }));
  await settle(first, ...others);
  return [first, ...others];
}

export function useEmptyServer() {
  useEmptyStorage();
  beforeEach(() => ((Device.present = undefined), operator('restore')));
  afterEach(() => Promise.all(DATABASES.map((each) => each.clear())));
}

/**
 * Has the first device of `prepare` do `work` again and again, each time dying one step later: before a
 * request, before its answer, or before a write. It is then launched again. Gives the number of steps.
 */
export async function atEveryPoint(prepare, work, check) {
  const prepared = await prepare();
  const backup = await operator('backUp');
  for (let steps = 0; ; steps++) {
    const devices = [];
    for (const each of prepared) devices.push(await each.copy());
    await operator('restore', backup);
    await devices[0].do(() => undefined);
    let left = steps;
    const isDead = () => --left < 0;
    const { transaction } = IDBDatabase.prototype;
    const undoings = [
      onRequest((_, send) =>
        isDead() ? cutOff() : send().then((answer) => (isDead() ? cutOff() : answer)),
      ),
      replace(IDBDatabase.prototype, 'transaction', function (store, mode) {
        if (mode === 'readwrite' && isDead()) throw new DOMException('', 'InvalidStateError');
        return transaction.call(this, store, mode);
      }),
    ];
    await reasonOf(work(...devices));
    for (const undo of undoings) undo();
    devices[0].relaunch();
    await check(...devices);
    if (left >= 0) return steps;
  }
}
