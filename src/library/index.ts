// `ochimono/engine`. All that is exported here must keep working in later releases: see docs/engine.md.

export { startGame } from './game.ts';
export { InputError } from './input-error.ts';
export { readLink } from './link.ts';
export { readReplay } from './replay.ts';
export { resolveBoard } from './resolve.ts';
export type * from './types.ts';
