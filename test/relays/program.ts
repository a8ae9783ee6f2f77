import { spawn, type ChildProcess } from 'node:child_process';

const LOG_KEPT = 2000;

/** A server's process, which does not outlive this one. */
export class Program {
  /** The end of what it has printed. */
  log = '';
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;

  constructor(path: string, args: string[]) {
    const child = (this.#child = spawn(path, args, { stdio: ['ignore', 'pipe', 'pipe'] }));
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => (this.log = (this.log + text).slice(-LOG_KEPT)));
    }
    const kill = () => child.kill('SIGKILL');
    process.on('exit', kill);
    this.#exited = new Promise((resolve) => child.on('close', resolve));
    void this.#exited.then(() => process.off('exit', kill));
  }

  get pid(): number {
    return this.#child.pid!;
  }

  get hasExited(): boolean {
    return this.#child.exitCode !== null || this.#child.signalCode !== null;
  }

  /** With no chance to say goodbye, as in a crash. */
  async kill(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#exited;
  }
}
