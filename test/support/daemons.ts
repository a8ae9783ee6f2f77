// PostgreSQL and NATS on loopback, for as long as a test or a benchmark needs them.
import { execFileSync, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { findProgram, requireProgram } from '../../scripts/find-program.js';
import { freePorts } from '../browsers/free-ports.ts';
import { until } from '../browsers/until.ts';

/** A reason to skip a test. CI skips none. */
export const lacking = (...programs: string[]): string | false =>
  !process.env.CI &&
  !programs.every((name) => findProgram(name)) &&
  `It needs ${programs.join(' and ')}.`;

/** It keeps its port when it is started again, and never outlives this process or keeps it alive. */
class Daemon {
  #child?: ChildProcess;

  constructor(
    private readonly command: { program: string; args: string[]; options?: SpawnOptions },
    private readonly readyLine: RegExp,
    private readonly crashSignal: NodeJS.Signals,
  ) {
    process.on('exit', () => this.#child?.kill(crashSignal));
  }

  get pid(): number {
    return this.#child!.pid!;
  }

  async start(): Promise<void> {
    const { program, args, options } = this.command;
    const child = spawn(requireProgram(program), args, {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.#child = child;
    let log = '';
    child.stderr!.on('data', (bytes) => (log = (log + bytes).slice(-10_000)));
    await until(program, () => this.readyLine.test(log) || child.exitCode !== null);
    if (child.exitCode !== null) throw new Error(`${program} did not start. ${log}`);
    child.unref();
    (child.stderr as Socket).unref();
  }

  /** With no time to tidy up. */
  async crash(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    child?.ref();
    if (child?.kill(this.crashSignal)) await once(child, 'exit');
  }
}

export async function startNats(...args: string[]) {
  const [port] = await freePorts(1);
  const command = {
    program: 'nats-server',
    args: ['--addr', '127.0.0.1', '--port', String(port), ...args],
  };
  const daemon = new Daemon(command, /Server is ready/, 'SIGKILL');
  await daemon.start();
  return Object.assign(daemon, { url: `nats://127.0.0.1:${port}` });
}

/** PostgreSQL refuses to run as root. */
const NOBODY = 65534;

/** `settings` are as in postgresql.conf. */
export async function startPostgres(settings = ['fsync=off']) {
  const folder = mkdtempSync(join(tmpdir(), 'ochimono-postgres-'));
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
  const [data, [port]] = [join(folder, 'data'), await freePorts(1)];
  const flags = ['--username=test', '--auth=trust', '--encoding=UTF8', '--no-sync'];
  execFileSync(requireProgram('initdb'), [...flags, data], { ...options, stdio: 'pipe' });
  const all = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    ...settings,
  ];
  const args = ['-D', data, ...all.flatMap((setting) => ['-c', setting])];
  const daemon = new Daemon(
    { program: 'postgres', args, options },
    /ready to accept connections/,
    'SIGQUIT',
  );
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  await daemon.start();

  const urlOf = (database: string) => `postgres://test@127.0.0.1:${port}/${database}`;
  let count = 0;
  /** Gives the address of a new, empty database. */
  async function makeDatabase(): Promise<string> {
    const [client, name] = [new pg.Client(urlOf('postgres')), `site${++count}`];
    await client.connect();
    await client.query(`create database ${name}`).finally(() => client.end());
    return urlOf(name);
  }
  return Object.assign(daemon, { makeDatabase });
}
