import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { until } from '../browsers/until.ts';

/** Runs Node with `args`, which start a server, and waits for it to print its address. */
export async function spawnServer(args: string[], options?: SpawnOptions) {
  const child = spawn(process.execPath, args, { ...options, stdio: 'pipe' });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].on('data', (bytes) => (printed[name] += bytes));
  }
  let hasEnded = false;
  const ended = once(child, 'close').finally(() => (hasEnded = true));
  const url = () => /http:\S+/.exec(printed.stdout)?.[0];
  await until('the server’s address', () => url() ?? hasEnded);
  if (hasEnded) throw new Error(`The server did not start. ${printed.stderr}`);
  return {
    url: url()!,
    pid: child.pid!,
    printed,
    /** Gives its exit status. */
    async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
      child.kill(signal);
      return (await ended)[0];
    },
  };
}
