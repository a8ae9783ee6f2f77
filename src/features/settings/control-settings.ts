import { SIDES, type ControlSettings, type SeatSide } from '../../formats/stored/settings.ts';
import { settings } from '../../storage/settings.ts';

// Without a side, these are the controls of a player who has the device alone.

export const controlsOf = (side?: SeatSide): ControlSettings =>
  side ? settings.value[side] : settings.value;

export function changeControls(patch: Partial<ControlSettings>, side?: SeatSide): void {
  settings.change(side ? { [side]: { ...settings.value[side], ...patch } } : patch);
}

export const otherSide = (side: SeatSide): SeatSide => SIDES[1 - SIDES.indexOf(side)];
