// The way into a room, step by step. A step that needs an answer shows a question and waits for it.
import { html, type TemplateResult } from 'lit';
import * as v from 'valibot';
import type { OnlineRoute } from '../../formats/links/route.ts';
import { KeySchema, makeKey, parseCode, watchKeyOf } from '../../formats/online/keys.ts';
import { makeRoomAddress, parseRoomLink, type RoomLink } from '../../formats/online/room-link.ts';
import { checkReachable } from '../../formats/online/server-address.ts';
import { FormatError } from '../../formats/problem.ts';
import { MembershipSchema, type Membership } from '../../formats/stored/membership.ts';
import { orUnread } from '../../storage/errors.ts';
import { memberships } from '../../storage/rooms.ts';
import { orTimeout } from '../../storage/store/database.ts';
import { button, mainButton } from '../../ui/buttons.ts';
import { entryState, navigate, updateEntry } from '../../ui/history.ts';
import { t } from '../../words/translate.ts';
import './code-form.ts';
import type { Seat } from './room/live-room.ts';
import { message, outdated, togetherLink } from './room-message.ts';
import { askSite, isOwnServer, namedServers, type Site } from './servers.ts';

const RETRY_MS = 1500;
/** How earlier releases named a room after `#/friend/`. */
const RELEASED_NAME = /^[\da-f]{20}-[01]$/;

const SeatSchema = v.object({ name: v.string(), tab: KeySchema, membership: MembershipSchema });

interface Page {
  show: (content: unknown) => void;
  /** Aborts when the page is left. */
  signal: AbortSignal;
}

/** Shows a question, and waits until it calls `answer`. One that has no way on waits for ever. */
const ask = <Answer = void>(
  { show }: Page,
  question: (answer: (answer: Answer) => void) => unknown,
) => new Promise<Answer>((resolve) => show(question(resolve)));

/** Keeps trying, so that a reload while the server is down needs no second one. */
async function reachSite({ show, signal }: Page): Promise<Site> {
  for (;;) {
    const site = await askSite();
    signal.throwIfAborted();
    if (site) return site;
    show(message(t('online.offline'), togetherLink()));
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** The code for a room is fetched only when a room is entered. */
async function loadRoom(page: Page, server?: string) {
  for (;;) {
    const site = await reachSite(page);
    if (!server && !site.hasServer)
      await ask(page, () => message(t('online.noServer'), togetherLink(true)));
    const code = await import('./room/live-room.ts').then(
      ({ roomScreen, findRoom }) => ({ roomScreen, findRoom }),
      () => null,
    );
    page.signal.throwIfAborted();
    if (code) return { ...code, site };
    // If the site answers, it has a newer version, and this one's file has gone.
    if (await askSite()) await ask(page, () => outdated(t('online.refusals.behind')));
  }
}

/** A link can name any server, and one that is not this site's own is contacted only if the player agrees. */
async function askPermission(page: Page, { server }: RoomLink): Promise<void> {
  if (!server) return;
  checkReachable(server, location.href);
  if (isOwnServer(server) || entryState().server === server) return;
  await ask(page, (goOn) =>
    message(
      t('online.otherServer', { host: new URL(server).host }),
      mainButton(t('online.connect'), goOn),
    ),
  );
  updateEntry({ server });
}

/** A failed read is no proof that the player is new, so they are asked what to do. */
async function storedAs(page: Page, name: string): Promise<Membership | undefined> {
  for (;;) {
    const reading = orUnread(memberships.getMany([name]));
    const found =
      (await orTimeout(reading, RETRY_MS)) ??
      (await ask<Awaited<typeof reading>>(page, (answer) => {
        void reading.then((late) => late && answer(late));
        return message(t('online.unread'), [
          mainButton(t('online.tryAgain'), () => answer(undefined)),
          button(t('online.joinAsNew'), () => answer([])),
        ]);
      }));
    if (found) return found.at(0)?.value;
  }
}

const newSeat = (name: string, membership: Membership): Seat => ({
  name,
  membership,
  tab: makeKey(),
});

const newMembership = (address: string, link: RoomLink, isNew: boolean): Membership => ({
  address,
  ...link,
  secret: makeKey(),
  isNew,
  isOffered: false,
  hasMatch: false,
  date: Date.now(),
});

function newRoom(): Seat {
  const [key, server] = [makeKey(), namedServers().at(0)];
  const name = watchKeyOf(key);
  return newSeat(name, newMembership(`#/friend/${name}`, { key, server }, true));
}

async function hostSeat(page: Page, name: string): Promise<Seat> {
  if (RELEASED_NAME.test(name)) throw new FormatError({ code: 'endedRoom' });
  const stored = await storedAs(page, name);
  if (!stored) throw new FormatError({ code: 'noSuchRoom' });
  return newSeat(name, stored);
}

async function guestSeat(page: Page, link: RoomLink): Promise<Seat> {
  const hosted = watchKeyOf(link.key);
  const name = `${hosted}.guest`;
  const stored = await storedAs(page, name);
  if (stored) return newSeat(name, stored);
  if (await orTimeout(memberships.get(hosted))) {
    await ask(page, (goOn) =>
      message(t('online.ownInvitation'), [
        mainButton(t('online.backToRoom'), () => navigate(`#/friend/${hosted}`, 'replace')),
        button(t('online.joinAnyway'), goOn),
      ]),
    );
  }
  await askPermission(page, link);
  return newSeat(name, newMembership(makeRoomAddress('join', link), link, false));
}

async function askForCode(page: Page, typed: string): Promise<TemplateResult> {
  const server = namedServers().at(0);
  const { findRoom } = await loadRoom(page, server);
  const find = async (code: string) => {
    const found = await findRoom(code, server);
    if (page.signal.aborted || typeof found === 'string') return found;
    navigate(makeRoomAddress('join', { key: found.key, server }), 'replace');
    return found;
  };
  return html`<code-form .typed=${typed} .find=${find}></code-form>`;
}

async function seatAt(route: OnlineRoute, page: Page): Promise<Seat> {
  if (route.page === 'friend' && !route.text) return newRoom();
  const { room } = entryState();
  if (v.is(SeatSchema, room)) return room;
  if (route.page === 'friend') return hostSeat(page, route.text);
  return guestSeat(page, parseRoomLink('join', route.text));
}

/** Gives the room's screen, or throws a FormatError. */
export async function enter(route: OnlineRoute, page: Page): Promise<TemplateResult> {
  const { signal } = page;
  if (route.page === 'join' && (!route.text || parseCode(route.text)))
    return askForCode(page, route.text);
  if (route.page === 'watch') {
    const link = parseRoomLink('watch', route.text);
    await askPermission(page, link);
    const { roomScreen, site } = await loadRoom(page, link.server);
    return roomScreen({ link, site, signal });
  }
  const seat = await seatAt(route, page);
  const { key, server, address } = seat.membership;
  if (server) checkReachable(server, location.href);
  const { roomScreen, site } = await loadRoom(page, server);
  updateEntry({ room: seat }, route.text ? undefined : address);
  return roomScreen({ link: { key, server }, seat, site, signal });
}
