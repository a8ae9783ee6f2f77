import { NUISANCE, resolve } from '../engine/chains/resolve.ts';
import type { ChainsRules } from '../engine/chains/rules.ts';
import type { Link } from '../engine/events.ts';
import { cellAt, EMPTY, widthOf, withBlocks, type Block, type Field } from '../engine/field.ts';

export interface ReadyChain {
  /** The blobs that set it off. */
  trigger: Block[];
  links: Link[];
}

/** One or two blobs on top of column `x`, in each colour that they would touch there. */
function triggersIn(field: Field, x: number): Block[][] {
  const y = field.findIndex((row) => row[x] === EMPTY);
  if (y < 0) return [];
  const beside = [y, y + 1].flatMap((row) => [
    cellAt(field, x - 1, row),
    cellAt(field, x + 1, row),
  ]);
  return [...new Set([cellAt(field, x, y - 1), ...beside])].flatMap((kind) =>
    kind && kind !== EMPTY && kind !== NUISANCE
      ? [
          [
            { x, y, kind },
            { x, y: y + 1, kind },
          ],
        ]
      : [],
  );
}

/** The longest chain that one or two blobs of a colour, dropped in one column, would set off. */
export function readyChain(field: Field, rules?: ChainsRules): ReadyChain {
  const chainBy = (trigger: Block[]) => ({
    trigger,
    links: resolve(withBlocks(field, trigger), rules).links,
  });
  let best: ReadyChain = { trigger: [], links: [] };
  for (let x = 0; x < widthOf(field); x++) {
    for (const both of triggersIn(field, x)) {
      const byOne = chainBy(both.slice(0, 1));
      const chain = byOne.links.length > 0 ? byOne : chainBy(both);
      const gain =
        chain.links.length - best.links.length || best.trigger.length - chain.trigger.length;
      if (gain > 0) best = chain;
    }
  }
  return best;
}
