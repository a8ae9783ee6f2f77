import { destination, pino, type Logger } from 'pino';

const REPEAT_MS = 10_000;

/** It writes to standard error, since standard output is for the person who typed the command. */
export const openLog = (): Logger => pino({ base: undefined }, destination(2));

/** An error's message and fields are left out, because they may quote what a client sent. */
export function logFault(log: Logger, error: unknown, what: string): void {
  const { name, message, stack = '' } = error instanceof Error ? error : new Error();
  const frames = stack.replace(message, '').match(/(?<=^ +at ).*/gm);
  log.error({ error: name, frames }, what);
}

/** Gives a function that logs a warning, but not the same one again for a while, so that a flood fills no disk. */
export function warnerOf(log: Logger): (what: string, details: object) => void {
  const times = new Map<string, number>();
  return (what, details) => {
    const now = performance.now();
    if (now - (times.get(what) ?? -Infinity) < REPEAT_MS) return;
    times.set(what, now);
    log.warn(details, what);
  };
}
