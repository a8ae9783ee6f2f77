// The situations that tests of rooms start from, and what they look at.
import { scripted } from './device.ts';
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
