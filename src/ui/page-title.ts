import { isServer } from 'lit';

/** Gives the tab the words of a screen's heading, and returns them. */
export function pageTitle(heading = ''): string {
  const title = heading ? `${heading} – Ochimono` : 'Ochimono';
  if (!isServer && document.title !== title) document.title = title;
  return heading || title;
}
