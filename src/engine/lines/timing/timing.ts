import type { LinesRules } from '../rules.ts';
import { cabinetTiming } from './cabinet.ts';
import { consoleTiming } from './console.ts';
import { instant } from './instant.ts';
import type { TimingLogic } from './logic.ts';

export function timingOf({ timing }: LinesRules): TimingLogic {
  switch (timing.kind) {
    case 'instant':
      return instant;
    case 'console':
      return consoleTiming(timing);
    case 'cabinet':
      return cabinetTiming(timing);
  }
}
