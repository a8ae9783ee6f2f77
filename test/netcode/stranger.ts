import { makeSetup } from '../../src/catalogue/variant.ts';
import { startGame } from '../../src/engine/game.ts';
import { sliceOf } from '../../src/engine/history/log-slice.ts';
import { Recording } from '../../src/engine/history/recording.ts';
import { makeKey } from '../../src/formats/online/keys.ts';
import { parseNews } from '../../src/formats/online/news.ts';
import { makeGreeting } from '../../src/formats/online/requests.ts';
import { makeSlice, MAX_SLICE_BYTES } from '../../src/formats/online/slices.ts';
import { variantOfRace } from '../../src/formats/online/terms.ts';
import { Api, makeSecretKey } from '../../src/online/api.ts';
import { GameRunner } from '../../src/runtime/game-runner.ts';
import { Device } from './device.ts';
import { HOST } from './network.ts';

/** A connection that says one thing, and keeps all that it hears. */
export class Call {
  heard = [];
  beats = 0;
  isClosed = false;

  constructor({ network, server }, greeting) {
    this.link = network.connect(server, {
      opened: () => this.link.send(makeGreeting(greeting)),
      receive: (text) => this.#hear(parseNews(text)),
      closed: () => (this.isClosed = true),
    });
  }

  #hear(news) {
    if (news.type === 'beat') this.beats++;
    else this.heard.push(news);
  }

  get last() {
    return this.heard.at(-1);
  }

  send(message) {
    this.link.send(JSON.stringify(message));
  }
}

/** A solo game on a device, which sends its moves as they are made. */
class SoloGame {
  runner = new GameRunner();
  /** Its own clock's rate. */
  rate = 1;
  #time = 0;
  #sent = 0;

  constructor(world, call, race, hands, level) {
    Object.assign(this, { world, call, frameAt: world.network.time });
    const setup = makeSetup(variantOfRace(race, level), { seed: call.last.seed });
    this.runner.load(new Recording(startGame(setup)));
    this.runner.attach(0, hands());
    this.runner.start(0);
  }

  frame() {
    const { runner, world, call } = this;
    const ms = world.network.time - this.frameAt;
    this.frameAt += ms;
    runner.advanceTo((this.#time += ms * this.rate));
    const [log] = runner.recording.logs;
    const slice = sliceOf(log, runner.game.players[0].tick, this.#sent, MAX_SLICE_BYTES);
    this.#sent += slice.bytes.length;
    call.send({ type: 'moves', slice: makeSlice(0, slice) });
  }
}

/** Someone who has a player on the world's server. */
export class Stranger {
  constructor(world, secretKey = makeSecretKey()) {
    Object.assign(this, { world, secretKey, api: new Api(`https://${HOST}/`, world.network.now) });
  }

  static async enrol(world, name) {
    const stranger = new Stranger(world);
    stranger.name = (await stranger.ask({ type: 'enrol', name })).name;
    return stranger;
  }

  sign(request) {
    return this.api.sign(this.secretKey, request);
  }

  ask(request) {
    return this.world.server.ask('me', this.sign(request));
  }

  async rating(game = 'lines') {
    return (await this.ask({ type: 'account' })).ratings[game];
  }

  seek(game = 'lines') {
    this.secret = makeKey();
    const signed = this.sign({ type: 'seek', game, secret: this.secret });
    return (this.call = new Call(this.world, { type: 'seek', signed }));
  }

  /** The room that the queue has found. */
  enter(hands) {
    const { world, secret, call } = this;
    this.device = new Device(world, {
      hands,
      choices: { name: 'Typed' },
      key: call.last.key,
      secret,
    });
    world.devices.push(this.device);
    return this.device;
  }

  /** Gives the call, which has been dealt a seed or else refused. */
  async rank(race, level = undefined) {
    const call = new Call(this.world, {
      type: 'rank',
      signed: this.sign({ type: 'rank', race, level }),
    });
    await this.world.until(() => call.last);
    return call;
  }

  async beginRanked(race, hands, level = undefined) {
    const game = new SoloGame(this.world, await this.rank(race, level), race, hands, level);
    this.world.devices.push(game);
    return game;
  }

  /** Gives the game once the server has had its last word. */
  async playRanked(race, hands, level = undefined) {
    const game = await this.beginRanked(race, hands, level);
    await this.world.until(() => game.call.isClosed);
    return game;
  }
}
