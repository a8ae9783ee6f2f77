import type { Game } from '../engine/game.ts';
import { review } from './review/review.ts';
import type { SolveLimits } from './solve-limits.ts';
import { solve } from './solve.ts';
import { think } from './think.ts';

/** Questions are answered in the order asked, so a reply need not say which one it is for. */
export type Reply = { progress: number } | { answer: unknown };

const reply = (message: Reply) => postMessage(message);
const onProgress = (progress: number) => reply({ progress });

const searches = {
  think,
  solve: (puzzle: Game, limits: SolveLimits) => solve(puzzle, limits, onProgress),
  review: (replay: Parameters<typeof review>[0]) => review(replay, onProgress),
};

export type Searches = typeof searches;

addEventListener('message', ({ data: [name, args] }: MessageEvent<[keyof Searches, unknown[]]>) =>
  reply({ answer: Reflect.apply(searches[name], undefined, args) }),
);
