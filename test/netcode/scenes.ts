// The situations that tests of rooms start from, and what they look at.
import { scripted } from './device.ts';
import { Stranger } from './stranger.ts';
import { World } from './world.ts';

/** Plays on for as long as any test lasts. */
export const steady = () => scripted(Infinity, 40);

/** Tops out within a few seconds. */
export const hopeless = () => scripted(0);

/** A room with a player for each pair of hands. The first is its host. */
export async function room(hands, { terms = { to: 1 }, limits = {} } = {}) {
  const world = await World.make({ limits });
  for (const each of hands) await world.join({ terms, hands: each });
  await world.run(300);
  return { world, players: [...world.devices] };
}

/** The same room, some way into its first match. */
export async function match(hands, options = {}) {
  const scene = await room(hands, options);
  await scene.world.start();
  await scene.world.run(1200);
  return scene;
}

export const resultOf = (device) => device.match?.state?.result;

/** What a device has in its records of a match, such as `2 lost left`. */
export function filedBy({ records }, number = 1) {
  if (!records.has(number)) return undefined;
  const { variant, outcome } = records.get(number).record;
  const { place, exit } = variant.entrants[variant.seat];
  return [place, outcome, exit].filter(Boolean).join(' ');
}

export const untilFiled = (world, devices, number = 1) =>
  world.until(() => devices.every((device) => filedBy(device, number)));

/** A server on which these names have players. */
export async function strangers(names = ['Ann', 'Ben'], options = {}) {
  const world = await World.make(options);
  const players = [];
  for (const name of names) players.push(await Stranger.enrol(world, name));
  return { world, players };
}

export async function untilPaired(players, game = 'lines') {
  const calls = players.map((each) => each.seek(game));
  await players[0].world.until(() => calls.every(({ last }) => last?.type === 'found'));
}

/** Two strangers meet through the queue, and are a few pieces into their match. */
export async function meet(players, hands = [steady, hopeless], game = 'lines') {
  await untilPaired(players, game);
  const devices = players.map((each, at) => each.enter(hands[at]));
  await players[0].world.until(() =>
    devices.every(({ match }) => match?.runner.game?.players.every(({ pieces }) => pieces > 0)),
  );
  return devices;
}

/** The first of two strangers wins a match, which is played out. Gives its id. */
export async function beat(players, game = 'lines') {
  const devices = await meet(players, [steady, hopeless], game);
  await untilFiled(players[0].world, devices);
  for (const device of devices) device.close();
  return devices[0].match.head.id;
}
