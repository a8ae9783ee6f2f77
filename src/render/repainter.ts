import type { Field, Point } from '../engine/field.ts';
import type { View } from '../engine/rules.ts';
import type { Brush } from './brush.ts';
import { livelyCells, paintWell, type WellOptions } from './well.ts';

/** Paints a well again and again. While only a piece moves or a group glows, it paints only there. */
export class Repainter {
  #last?: { field: Field; lively: Point[] };

  /** Makes the next painting a whole one. */
  forget(): void {
    this.#last = undefined;
  }

  paint(brush: Brush, view: View, options: WellOptions): void {
    const { field } = view;
    const isCalm = !options.effects?.isBusy && !options.leftOut?.length;
    const [last, lively] = [this.#last, isCalm && livelyCells(view)];
    const only = lively && last?.field === field ? [...last.lively, ...lively] : undefined;
    this.#last = lively ? { field, lively } : undefined;
    brush.pen.save();
    brush.wipe(only);
    paintWell(brush, view, { ...options, only });
    brush.pen.restore();
  }
}
