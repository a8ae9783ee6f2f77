import type { Action } from '../../engine/action.ts';
import { landingOf } from '../../engine/chains/chains.ts';
import { CHAINS_MODES } from '../../engine/chains/modes.ts';
import { actOnPair } from '../../engine/chains/movement.ts';
import type { ChainsContext, ChainsPlayer } from '../../engine/chains/player.ts';
import { keyOfBlocks } from '../../engine/field.ts';
import { RULES_VERSION } from '../../engine/game.ts';
import type { FindPath } from '../bot.ts';

/** Nothing overhangs in Chains, so going down never opens a way. */
const STEPS: Action[] = ['left', 'right', 'cw', 'ccw'];

/** Steps are tried on copies, in a mode where too many touch-downs lock the pair. */
const TRIAL: ChainsContext = {
  rules: RULES_VERSION,
  setup: { game: 'chains', mode: 'endless', options: {}, seed: 0 },
  mode: CHAINS_MODES.endless,
  emit: () => undefined,
};

export const findChainsPath: FindPath = (player, placement) => {
  const live = player as ChainsPlayer;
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
      if (actOnPair(copy, step, TRIAL) && copy.piece) {
        paths.push({ pair: copy.piece, actions: [...actions, step] });
      }
    }
  }
  return null;
};
