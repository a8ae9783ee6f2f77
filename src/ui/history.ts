/** What the app notes in a history entry, to find again after Back or a reload. */
interface EntryState {
  /** Whether the entry before this one is a screen of the app. */
  canGoBack?: boolean;
  scroll?: number;
  /** One of a live game's two entries. `pair` tells them from those of other games. */
  guard?: { pair: number; isSpare: boolean };
  /** The id of the game whose result is on show. */
  result?: string;
  /** A relay, other than the site's own, that the player has agreed to contact. */
  relay?: string;
  /** How the screen was left: its open tab, sheet or the like. */
  view?: unknown;
}

export const entryState = (): EntryState => Object(history.state) as EntryState;

/** Changes part of the present entry's state and perhaps its address, without loading anything. */
export function updateEntry(change: EntryState, address?: string): void {
  history.replaceState({ ...entryState(), ...change }, '', address);
}

/** Goes to an address of ours, and loads it afresh even if it is the one on show. */
export function navigate(address: string, way: 'assign' | 'replace' = 'assign'): void {
  if (way === 'assign' && location.hash !== address) return location.assign(address);
  history.replaceState({ canGoBack: entryState().canGoBack ?? false }, '', address);
  dispatchEvent(new HashChangeEvent('hashchange', { newURL: location.href }));
}

/** For a link to home: makes it return to the screen before this one, if there was one. */
export function goBackInstead(click: Event): void {
  if (!entryState().canGoBack) return;
  click.preventDefault();
  history.back();
}

/** A screen that is filled in late calls this again when it has its full height. */
export function restoreScroll(): void {
  scrollTo(0, entryState().scroll ?? 0);
}
