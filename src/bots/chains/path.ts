import type { Action } from '../../engine/action.ts';
import { landingOf } from '../../engine/chains/landings.ts';
import { actOnPair } from '../../engine/chains/movement.ts';
import type { ChainsContext, ChainsPlayer } from '../../engine/chains/player.ts';
import type { ChainsRules } from '../../engine/chains/rules.ts';
import { keyOfBlocks } from '../../engine/field.ts';
import type { Placement } from '../bot.ts';

/** Nothing overhangs in Chains, so going down never opens a way. */
const STEPS: Action[] = ['left', 'right', 'cw', 'ccw'];

export function findChainsPath(
  live: ChainsPlayer,
  placement: Placement,
  rules: ChainsRules,
): Action[] | null {
  // Steps are tried on copies by the engine itself, so too many touch-downs lock the pair here too.
  const trial: ChainsContext = { rules, seed: 0, end: { kind: 'none' }, emit: () => undefined };
  if (!live.piece) return null;
  const goal = keyOfBlocks(placement.blocks);
  const seen = new Set<string>();
  const paths = [{ pair: live.piece, actions: [] as Action[] }];
  // Breadth first: the loop also visits the paths that it adds.
  for (const { pair, actions } of paths) {
    const state = [pair.x, pair.y, pair.facing, pair.armedTicks > 0].join();
    if (seen.has(state)) continue;
    seen.add(state);
    const isOver = placement.blocks.some(({ x }) => x === pair.x);
    if (isOver && keyOfBlocks(landingOf(live.field, pair)) === goal) return [...actions, 'drop'];
    for (const step of STEPS) {
      const copy: ChainsPlayer = { ...live, piece: { ...pair } };
      if (actOnPair(copy, step, trial) && copy.piece) {
        paths.push({ pair: copy.piece, actions: [...actions, step] });
      }
    }
  }
  return null;
}
