import { followAppearance } from './app/appearance.ts';
import './features/home/install.ts';
import { watchForUpdates } from './app/updates.ts';
import { orTimeout } from './storage/database.ts';
import { settings } from './storage/settings.ts';
import { OchimonoApp } from './app/ochimono-app.ts';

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
void orTimeout(settings.load()).then(() => {
  customElements.define('ochimono-app', OchimonoApp);
  // At once, because sound has to be listening for the tap that opens a game.
  import('./app/companions.ts').catch(() => undefined);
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
