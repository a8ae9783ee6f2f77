/** A log stores an action as its index here, so the order is part of the stored formats. */
export const ACTIONS = ['left', 'right', 'down', 'drop', 'cw', 'ccw', 'half', 'hold'] as const;
export type Action = (typeof ACTIONS)[number];

/** Clockwise quarter turns. */
export const QUARTER_TURNS = { cw: 1, half: 2, ccw: 3 } as const;
export type Turn = keyof typeof QUARTER_TURNS;

export const isTurn = (action: Action): action is Turn => action in QUARTER_TURNS;

export const isAction = (kind: string): kind is Action => ACTIONS.some((each) => each === kind);
