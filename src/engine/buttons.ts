// Some rules read buttons at each tick, as a machine with a joypad does, instead of taking actions.

/** A log stores a button as its index here, so the order is part of the stored formats. */
export const BUTTONS = ['left', 'right', 'down', 'up', 'cw', 'ccw'] as const;
export type Button = (typeof BUTTONS)[number];

export const isButton = (name: string): name is Button => BUTTONS.some((each) => each === name);

export interface Buttons {
  /** As the last tick read them. The newest is last. */
  held: Button[];
  /** What has gone down or up since, in order. */
  changes: Button[];
}

/** A press is refused behind so many changes, so that play never lags far behind the hands. */
export const MOST_CHANGES = 16;

/** Whether it will be held once every change has been read. */
export const isDown = ({ held, changes }: Buttons, button: Button): boolean =>
  held.includes(button) === (changes.filter((each) => each === button).length % 2 === 0);

/** Tells whether that changed anything. */
export function setButton(buttons: Buttons, button: Button, goesDown: boolean): boolean {
  const isRefused = goesDown && buttons.changes.length >= MOST_CHANGES;
  if (isRefused || goesDown === isDown(buttons, button)) return false;
  buttons.changes.push(button);
  return true;
}

export const areAtRest = ({ held, changes }: Buttons): boolean =>
  held.length === 0 && changes.length === 0;

/** What one tick sees. A button is pressed if it is held now, and was not at the tick before. */
export interface Reading {
  held: readonly Button[];
  pressed: readonly Button[];
}

/**
 * A button changes once in a tick at most, and what follows a second change waits for the next. So
 * a press that is shorter than a tick is held for one, and no press overtakes another.
 */
export function readButtons(buttons: Buttons): Reading {
  const { held, changes } = buttons;
  const repeatAt = changes.findIndex((button, at) => changes.indexOf(button) < at);
  const read = changes.splice(0, repeatAt < 0 ? changes.length : repeatAt);
  const pressed = read.filter((button) => !held.includes(button));
  buttons.held = [...held.filter((button) => !read.includes(button)), ...pressed];
  return { held: buttons.held, pressed };
}
