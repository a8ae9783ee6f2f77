import { followAppearance } from './controllers/appearance.ts';
import './controllers/install.ts';
import { watchForUpdates } from './controllers/updates.ts';
import { settings } from './storage/settings.ts';
import { OchimonoApp } from './screens/ochimono-app.ts';

/** Storage that is slow to answer must not hold up the first screen for long. */
const SETTINGS_WAIT_MS = 500;

// Text that is shared to the installed app arrives in the query, as the manifest asks.
const shared = new URLSearchParams(location.search);
const sharedText = ['text', 'url'].flatMap((name) => shared.get(name) || []).join('\n');
if (sharedText)
  history.replaceState(
    null,
    '',
    `${location.pathname}#/open?link=${encodeURIComponent(sharedText)}`,
  );

followAppearance();
void Promise.race([
  settings.load(),
  new Promise((resolve) => setTimeout(resolve, SETTINGS_WAIT_MS)),
]).then(() => {
  customElements.define('ochimono-app', OchimonoApp);
  // Sound has to be listening for the tap that opens a game. The menus come in the same file.
  import('./audio/sound.ts').catch(() => undefined);
  import('./components/app-notices.ts').catch(() => undefined);
  if (import.meta.env.PROD) void watchForUpdates();
});

addEventListener(
  'gamepadconnected',
  () => {
    void import('./input/gamepad-menus.ts').then(({ steerMenusByGamepad }) => {
      steerMenusByGamepad(() => document.documentElement.hasAttribute('data-playing'));
    });
  },
  { once: true },
);
