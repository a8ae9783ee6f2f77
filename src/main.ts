import { followAppearance } from './app/appearance.ts';
import { OchimonoApp } from './app/ochimono-app.ts';
import { watchForUpdates } from './app/updates.ts';
import { listenForGestures } from './audio/sound.ts';
import { steerMenusByKeys } from './input/menu-keys.ts';
import { startStorage } from './storage/start.ts';
import { orTimeout } from './storage/store/database.ts';
import { orNotice } from './ui/load.ts';

const isEmbedded = () => /^#\/*embed\b/.test(location.hash);
const isPlaying = () => document.documentElement.hasAttribute('data-playing');

/** Text that is shared to the installed app arrives in the query, as the manifest asks. */
function openSharedText(): void {
  const shared = new URLSearchParams(location.search);
  const text = ['text', 'url'].flatMap((name) => shared.get(name) || []).join('\n');
  if (text)
    history.replaceState(null, '', `${location.pathname}#/open?link=${encodeURIComponent(text)}`);
}

async function startApp(): Promise<void> {
  openSharedText();
  listenForGestures();
  steerMenusByKeys(isPlaying);
  const steerByGamepad = async () =>
    (await orNotice(import('./input/gamepad-menus.ts')))?.steerMenusByGamepad(isPlaying);
  addEventListener('gamepadconnected', () => void steerByGamepad(), { once: true });

  // Storage may be slow, and the app must not wait long for it. What comes late still takes effect.
  await orTimeout(startStorage());
  customElements.define('ochimono-app', OchimonoApp);
  if (import.meta.env.PROD) void watchForUpdates();
}

/** In somebody else's page the app opens no storage, installs no worker and makes no sound. */
function startEmbed(): void {
  // Any other screen needs all of those, so it gets a fresh start before the router hears of it.
  addEventListener('hashchange', (event) => {
    if (isEmbedded()) return;
    event.stopImmediatePropagation();
    location.reload();
  });
  customElements.define('ochimono-app', OchimonoApp);
}

followAppearance();
if (isEmbedded()) startEmbed();
else void startApp();
