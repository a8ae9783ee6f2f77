import { isServer } from 'lit';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallPrompt | undefined;

// Chromium makes this offer once, early, and takes no other way to install from the page.
if (!isServer)
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer = event as InstallPrompt;
  });

/** False if the browser has no prompt to show, and the player needs instructions. */
export function promptToInstall(): boolean {
  const shown = offer;
  offer = undefined;
  shown?.prompt().catch(() => undefined);
  return shown !== undefined;
}
