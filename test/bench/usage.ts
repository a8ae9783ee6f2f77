// What a process has used. It reads Linux's /proc.
import { readFileSync } from 'node:fs';
import { sumOf } from '../../src/engine/table.ts';

const read = (pid: number | string, file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8');

/** With its children, those that have ended too. */
export function cpuSecondsOf(pid: number | string): number {
  const ticks = read(pid, 'stat').split(') ')[1].split(' ').slice(11, 15).map(Number);
  const children = read(pid, `task/${pid}/children`).split(' ').filter(Boolean);
  return sumOf(ticks) / 100 + sumOf(children.map(cpuSecondsOf));
}

export const peakMbOf = (pid: number): number =>
  Math.round(Number(/VmHWM:\s*(\d+)/.exec(read(pid, 'status'))![1]) / 1024);
