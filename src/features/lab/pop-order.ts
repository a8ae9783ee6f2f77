import { readyChain } from '../../bots/ready-chain.ts';
import { blobsOf, resolve, settled } from '../../engine/chains/resolve.ts';
import type { ChainsRules } from '../../engine/chains/rules.ts';
import { blocksOf, withBlocks, type Block, type Field, type Point } from '../../engine/field.ts';

export interface PopOrder {
  links: number;
  /** The blobs that have to be added. None if the field pops as it is. */
  trigger: Block[];
  /** Where each blob is now, with the link that pops it. */
  numbers: (Point & { link: number })[];
}

/** The chain that a field sets off by itself, or else the one that is ready in it. */
export function popOrder(field: Field, rules: ChainsRules): PopOrder {
  const own = resolve(field, rules).links;
  const isStill = own.length === 0 && settled(field).join() === field.join();
  const ready = isStill ? readyChain(field, rules) : undefined;
  const { trigger, links } = ready && ready.links.length > 1 ? ready : { trigger: [], links: own };
  // Blobs keep their order in a column as they fall, so each link's cells lead back to the first.
  const blobs = blocksOf(withBlocks(field, trigger));
  let columns = Array.from(field[0], (_, x) => blobs.filter((blob) => blob.x === x));
  const numbers = links.flatMap((link) => {
    const popped = blobsOf(link).map(({ x, y }) => columns[x][y]);
    columns = columns.map((column) => column.filter((blob) => !popped.includes(blob)));
    return popped.map(({ x, y }) => ({ x, y, link: link.number }));
  });
  return { links: links.length, trigger, numbers };
}
