import { frozen } from '../table.ts';
import { CABINET, CLASSIC, CONSOLE } from './classic.ts';
import type { RotationSystem } from './piece.ts';
import { LEAGUE, SRS } from './srs.ts';

/** A rule set names one of these, so like a preset, a released one never changes. */
export const ROTATION_SYSTEMS = frozen({
  srs: SRS,
  league: LEAGUE,
  classic: CLASSIC,
  console: CONSOLE,
  cabinet: CABINET,
});

export type RotationName = keyof typeof ROTATION_SYSTEMS;

export const systemOf = ({ rotation }: { rotation: RotationName }): RotationSystem =>
  ROTATION_SYSTEMS[rotation];
