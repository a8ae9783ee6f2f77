// The way into a room, step by step. A step that needs an answer shows a question and waits for it.
import { html, type TemplateResult } from 'lit';
import { FRIEND_MODE } from '../../catalogue/catalogue.ts';
import type { OnlineRoute } from '../../formats/links/route.ts';
import { roomIdOf } from '../../formats/online/keys.ts';
import { checkReachable } from '../../formats/online/relay-address.ts';
import { parseRoomLink, type RoomLink } from '../../formats/online/room-link.ts';
import { GUEST, HOST } from '../../formats/online/terms.ts';
import { FormatError } from '../../formats/problem.ts';
import type { SavedRoom } from '../../formats/stored/room.ts';
import type { MqttRelay } from '../../online/mqtt-relay.ts';
import { roomOfGuest, roomOfHost } from '../../online/new-room.ts';
import { hasRoom, roomName, RoomStore } from '../../storage/rooms/room-store.ts';
import { settings } from '../../storage/settings.ts';
import { button, mainButton } from '../../ui/buttons.ts';
import { entryState, navigate, updateEntry } from '../../ui/history.ts';
import '../../widgets/relay-field.ts';
import { t } from '../../words/translate.ts';
import { isOwnRelay, relayForRoom, thisSite, type RelayChoice } from './relays.ts';
import { message, outdated, togetherLink } from './room-message.ts';
import './room-screen.ts';
import { Seating } from './seating.ts';
import './watch-screen.ts';

interface Page {
  show: (content: unknown) => void;
  /** Shows where a step leads, or why it fails. */
  follow: (step: Promise<unknown>) => void;
  /** Aborts when the page is left. */
  signal: AbortSignal;
}

/** Shows a question, and waits until it calls `goOn`. One that has no way on waits for ever. */
const ask = ({ show }: Page, question: (goOn: () => void) => unknown) =>
  new Promise<void>((resolve) => show(question(resolve)));

function offline(): TemplateResult {
  return message(t('online.offline'), [
    mainButton(t('online.tryAgain'), () => location.reload()),
    togetherLink(),
  ]);
}

async function findPlace(page: Page): Promise<RelayChoice> {
  const place = await relayForRoom();
  if (place && place !== 'offline') return place;
  await ask(page, (goOn) => {
    if (place) return offline();
    const choose = (relay: string) => {
      settings.change({ relay });
      goOn();
    };
    return message(
      t('online.noRelay'),
      html`<p class="dim">${t('online.noRelayAbout')}</p>
        <relay-field .choose=${choose}></relay-field> ${togetherLink()}`,
    );
  });
  return findPlace(page);
}

/** A link can name any relay, and one that is not this site's own is contacted only if the player agrees. */
async function askPermission(page: Page, { relay }: RoomLink): Promise<void> {
  checkReachable(relay, location.href);
  if (isOwnRelay(relay) || entryState().relay === relay) return;
  await ask(page, (goOn) =>
    message(
      t('online.otherRelay', { host: new URL(relay).host }),
      mainButton(t('online.connect'), goOn),
    ),
  );
  updateEntry({ relay });
}

async function connect(page: Page, { relay, watchKey }: Pick<RoomLink, 'relay' | 'watchKey'>) {
  const client = await import('../../online/mqtt-relay.ts').catch(() => null);
  if (client) {
    page.signal.throwIfAborted();
    return new client.MqttRelay(relay, roomIdOf(watchKey));
  }
  // If the site answers, it has a newer version, and this one's file has gone.
  const isOffline = (await relayForRoom()) === 'offline' || !navigator.onLine;
  page.show(isOffline ? offline() : outdated(t('online.outdated')));
  return new Promise<MqttRelay>(() => undefined);
}

/** Takes the seat that is stored under `name`, or else that of `fresh`. */
async function sit(
  page: Page,
  name: string,
  fresh?: SavedRoom,
  takeOver = false,
): Promise<TemplateResult> {
  const { show, signal } = page;
  const takeBack = () => page.follow(sit(page, name, fresh, true));
  const elsewhere = message(t('online.otherTab'), mainButton(t('menu.takeOver'), takeBack));
  const store = new RoomStore(name, () => show(elsewhere));
  const left = new Promise((resolve) => signal.addEventListener('abort', resolve));
  signal.throwIfAborted();
  const stored = await store.open(takeOver, left);
  if (stored === 'busy') return elsewhere;
  const saved = stored ?? fresh;
  if (!saved) throw new FormatError({ code: 'noSuchRoom' });
  const seating = new Seating(saved, store, await connect(page, saved), signal);
  return html`<room-screen .seating=${seating}></room-screen>`;
}

async function openRoom(page: Page): Promise<TemplateResult> {
  const place = await findPlace(page);
  const { pairing, modes } = settings.value;
  const room = roomOfHost(place, { games: pairing, options: { ...modes[FRIEND_MODE] } });
  const name = roomName(roomIdOf(room.watchKey), HOST);
  const screen = await sit(page, name, room);
  updateEntry({}, `#/friend/${name}`);
  return screen;
}

async function join(page: Page, link: RoomLink): Promise<TemplateResult> {
  const [hosted, name] = [HOST, GUEST].map((seat) => roomName(roomIdOf(link.watchKey), seat));
  if (!(await hasRoom(name))) {
    const goBack = mainButton(t('online.backToRoom'), () =>
      navigate(`#/friend/${hosted}`, 'replace'),
    );
    if (await hasRoom(hosted)) {
      await ask(page, (goOn) =>
        message(t('online.ownInvitation'), [goBack, button(t('online.joinAnyway'), goOn)]),
      );
    }
    await askPermission(page, link);
  }
  return sit(page, name, roomOfGuest(link, thisSite()));
}

async function watch(page: Page, link: RoomLink): Promise<TemplateResult> {
  await askPermission(page, link);
  const relay = await connect(page, link);
  page.signal.addEventListener('abort', () => relay.close());
  return html`<watch-screen .link=${link} .relay=${relay}></watch-screen>`;
}

/** Gives the room's screen, or throws a FormatError. */
export async function enter(route: OnlineRoute, page: Page): Promise<TemplateResult> {
  if (route.page === 'friend') return route.text ? sit(page, route.text) : openRoom(page);
  return { join, watch }[route.page](page, parseRoomLink(route.page, route.text));
}
