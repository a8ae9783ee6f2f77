import { createContext } from '@lit/context';

/** How the player wants the game drawn. */
export interface Look {
  ghost: boolean;
  marks: boolean;
  highContrast: boolean;
  /** Reduced motion. */
  still: boolean;
  /** Effects turned down: a great deed looks much like a small one. */
  calm: boolean;
}

/** For an element that is mounted outside the app. */
export const DEFAULT_LOOK: Look = {
  ghost: true,
  marks: false,
  highContrast: false,
  still: false,
  calm: false,
};

export const lookContext = createContext<Look>(Symbol('look'));
