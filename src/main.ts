import { followAppearance } from './app/appearance.ts';
import { OchimonoApp } from './app/ochimono-app.ts';
import { watchForUpdates } from './app/updates.ts';
import { listenForGestures } from './audio/sound.ts';
import { steerMenusByKeys } from './input/menu-keys.ts';
import { orTimeout } from './storage/database.ts';
import { reviewQuarantine } from './storage/review-quarantine.ts';
import { settings } from './storage/settings.ts';
import { orNotice } from './ui/load.ts';

// Text that is shared to the installed app arrives in the query, as the manifest asks.
const shared = new URLSearchParams(location.search);
const sharedText = ['text', 'url'].flatMap((name) => shared.get(name) || []).join('\n');
if (sharedText) {
  const link = encodeURIComponent(sharedText);
  history.replaceState(null, '', `${location.pathname}#/open?link=${link}`);
}

followAppearance();
listenForGestures();

const isPlaying = () => document.documentElement.hasAttribute('data-playing');
steerMenusByKeys(isPlaying);
// Storage may be slow, and the app must not wait long for it. What comes late still takes effect.
void orTimeout(Promise.allSettled([settings.load(), reviewQuarantine()])).then(() => {
  customElements.define('ochimono-app', OchimonoApp);
  if (import.meta.env.PROD) void watchForUpdates();
});

addEventListener(
  'gamepadconnected',
  () => {
    void orNotice(import('./input/gamepad-menus.ts')).then((menus) =>
      menus?.steerMenusByGamepad(isPlaying),
    );
  },
  { once: true },
);
