import type { Block } from '../../engine/field.ts';
import { LOGIC } from '../../engine/logic.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { SPECS } from '../../engine/specs.ts';

const GAP_MS = 20;

/** Draws a game's pieces ahead of play, one at a time so that nothing waits for it. */
export class WarmUp {
  #timer = 0;

  /** Takes the place of any that is under way. */
  begin(rules: RuleSet, draw: (piece: Block[]) => void): void {
    const { pieceKinds: kinds, lettersPerPiece: letters } = SPECS[rules.game];
    // Each kind with itself and with another, which does not melt into it.
    const pieces = [...kinds].flatMap((kind, at) => [
      kind.repeat(letters),
      (kinds + kinds).slice(at, at + letters),
    ]);
    const goOn = ([piece, ...rest]: Iterable<string>) => {
      this.#timer = window.setTimeout(() => {
        draw(LOGIC[rules.game].shape(piece, rules));
        if (rest.length > 0) goOn(rest);
      }, GAP_MS);
    };
    clearTimeout(this.#timer);
    goOn(new Set(pieces));
  }
}
