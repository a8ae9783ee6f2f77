import { downloadsOf, gzippedSize, LIMITS } from '../../../scripts/downloads.js';
import { rounded } from '../bench.ts';
import type { Rig } from './rig.ts';

export function size({ build }: Rig) {
  const downloads = downloadsOf(build);
  const [firstGame, firstVisit] = [downloads.firstGame, downloads.firstVisit].map((paths) =>
    paths.reduce((sum: number, path: string) => sum + gzippedSize(build, path), 0),
  );
  return {
    firstGameKb: rounded(firstGame / 1000, 1),
    firstVisitKb: rounded(firstVisit / 1000, 1),
    isMet: firstGame <= LIMITS.firstGame && firstVisit <= LIMITS.firstVisit,
  };
}
