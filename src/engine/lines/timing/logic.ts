import type { Action } from '../../action.ts';
import type { View } from '../../well.ts';
import type { FallingPiece, LinesContext, LinesPlayer } from '../player.ts';
import type { LinesRules } from '../rules.ts';

/** What each kind of timing provides. */
export interface TimingLogic {
  /** The actions that it takes, or that stand for its buttons. */
  actions(rules: LinesRules): readonly Action[];
  /** Sees to the first piece. */
  begin(player: LinesPlayer, context: LinesContext): void;
  /** A timing that reads buttons takes no actions. */
  act?(player: LinesPlayer, action: Action, context: LinesContext): boolean;
  tick(player: LinesPlayer, context: LinesContext): void;
  /** Whether the next step that down makes would lock the piece. */
  isDownFinal?(player: LinesPlayer, piece: FallingPiece, rules: LinesRules): boolean;
  /** The stack between pieces, unless cleared rows just close up. */
  stack?(player: LinesPlayer): Pick<View, 'field' | 'motion'>;
}
