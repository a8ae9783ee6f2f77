import { availableParallelism, loadavg } from 'node:os';
import * as v from 'valibot';
import { frames } from './app/frames.ts';
import { heap } from './app/heap.ts';
import { play, rest } from './app/main-thread.ts';
import { launch, opening } from './app/opening.ts';
import { response } from './app/response.ts';
import { withRig } from './app/rig.ts';
import { size } from './app/size.ts';
import { tree } from './app/tree.ts';
import { defineBench, progress, rounded, wholeNumber } from './bench.ts';

const FIGURES = { size, opening, launch, response, play, rest, frames, heap, tree };
const NAMES = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

export const bench = defineBench(
  {
    only: v.optional(v.picklist(NAMES, `one of ${NAMES.join(', ')}`)),
    runs: wholeNumber(3),
    peer: v.optional(v.string()),
    ready: v.optional(v.string(), 'canvas'),
  },
  ({ only, runs, peer, ready }) =>
    withRig({ runs, peer, ready }, async (rig) => {
      const figures: Record<string, object> = {};
      for (const name of only ? [only] : NAMES) {
        figures[name] = await FIGURES[name](rig);
        progress(`${name} ${JSON.stringify(figures[name])}`);
      }
      return { runs, cores: availableParallelism(), load: rounded(loadavg()[0]), ...figures };
    }),
);
