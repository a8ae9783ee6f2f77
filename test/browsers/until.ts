import { setTimeout as sleep } from 'node:timers/promises';

const TIMEOUT_MS = 30_000;

export async function until(
  what: string,
  isSo: () => unknown,
  timeoutMs = TIMEOUT_MS,
): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(50);
  }
}
