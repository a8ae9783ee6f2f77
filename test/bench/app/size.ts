import { downloadsOf, gzippedSize, LIMITS } from '../../../scripts/downloads.js';
import { rounded } from '../bench.ts';
import type { Rig } from './rig.ts';

export function size({ build }: Rig) {
  const downloads = downloadsOf(build);
  const [home, firstGame, precache] = [downloads.home, downloads.firstGame, downloads.precache].map(
    (paths) => paths.reduce((sum: number, path: string) => sum + gzippedSize(build, path), 0),
  );
  return {
    homeKb: rounded(home / 1000, 1),
    firstGameKb: rounded(firstGame / 1000, 1),
    precacheKb: rounded(precache / 1000, 1),
    isMet: firstGame <= LIMITS.firstGame && precache <= LIMITS.precache,
  };
}
