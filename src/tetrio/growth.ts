// What rises in the course of a game: gravity, the level, attacks and the garbage cap.
import { TICKS_PER_SECOND } from '../engine/time.ts';
import type { Options } from './options.ts';

const risen = (start: number, aSecond: number, margin: number, frame: number) =>
  start + (aSecond * Math.max(0, frame - margin)) / TICKS_PER_SECOND;

/** So fast that a piece crosses the whole field at once. */
const MOST_GRAVITY = 64;

/** In rows a frame, before any rise with time. */
export function gravityOfLevel(options: Options, level: number): number {
  if (!options.levels) return Math.min(options.g, MOST_GRAVITY);
  const base = Math.max(0, options.levelgbase - (level - 1) * options.levelgspeed);
  return Math.min(1 / (TICKS_PER_SECOND * base ** (level - 1)), MOST_GRAVITY);
}

export const gravityAt = (options: Options, level: number, frame: number): number =>
  risen(gravityOfLevel(options, level), options.gincrease, options.gmargin, frame);

export const TOP_LEVEL = 99;

export function levelAfter(options: Options, lines: number): number {
  const { levels, levelstatic, levelstaticspeed, levelspeed } = options;
  let level = options.startinglevel;
  for (let left = lines; levels && level < TOP_LEVEL; level++) {
    left -= levelstatic ? levelstaticspeed : Math.ceil(5 * level * levelspeed);
    if (left < 0) break;
  }
  return level;
}

export const multiplierAt = (options: Options, frame: number): number =>
  risen(options.garbagemultiplier, options.garbageincrease, options.garbagemargin, frame);

/** The most rows that rise at one lock. */
export function capAt(options: Options, frame: number): number {
  const { garbagecap, garbagecapincrease, garbagecapmargin, garbagecapmax } = options;
  const cap = risen(garbagecap, garbagecapincrease, garbagecapmargin, frame);
  return Math.floor(Math.min(cap, garbagecapmax));
}
