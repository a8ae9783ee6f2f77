// What the lobby, a result and the projector all end with.
import { html, type TemplateResult } from 'lit';
import type { Member } from '../../../formats/online/news.ts';
import { PHRASES } from '../../../formats/online/terms.ts';
import { button } from '../../../ui/buttons.ts';
import { glyph, icon } from '../../../ui/icons.ts';
import { t } from '../../../words/translate.ts';
import type { MenuSheets } from '../../play/index.ts';
import { nameOfMember, namesOf } from './names.ts';
import './room-links.ts';
import type { Session } from './session.ts';

const SPEECH = 'M4.5 5.5h15v10h-8l-4 4v-4h-3v-10';

const presentIn = ({ client }: Session): Member[] =>
  client.members.filter(({ isSeated, isHere }) => isSeated && isHere);

/** The host and one other start by being Ready. */
export function isPair(session: Session): boolean {
  const { room } = session.client;
  const present = presentIn(session);
  return (
    room?.terms.way !== 'tournament' &&
    present.length <= 2 &&
    session.client.members.some(({ id, isSeated }) => id === room?.host && isSeated)
  );
}

function isUnderWay({ client: { room } }: Session): boolean {
  return room?.tournament?.isOver === false || room?.shown?.isOver === false;
}

function awaitedStranger({ client: { me, members, match } }: Session): string {
  if (!me) return '';
  const other = members.find(({ id }) => id !== me.id);
  const name = match && namesOf(match).find((_, seat) => seat !== match.seat);
  if (!other?.isHere) return t(`strangers.opponent.${other ? 'away' : 'gone'}`, { name });
  if (me.isReady) return t('strangers.opponent.asked', { name });
  return t(`strangers.opponent.${other.isReady ? 'asks' : 'here'}`, { name });
}

function awaited(session: Session): string {
  const { isConnected, room, me, members } = session.client;
  const present = presentIn(session);
  const ready = present.filter(({ isReady }) => isReady).length;
  if (!isConnected) return t('online.awaited.server');
  if (room?.tournament?.isOver === false)
    return t(
      `online.awaited.${!me?.isSeated ? 'tournament' : me.isReady ? 'opponent' : 'joining'}`,
    );
  if (isUnderWay(session)) return t('online.awaited.match');
  if (room?.isRated) return awaitedStranger(session);
  if (!me || !isPair(session) || !me.isSeated) {
    const count = t('online.awaited.count', { ready, count: present.length });
    if (session.isHost || isPair(session)) return count;
    const isHostHere = members.some(({ id, isHere }) => id === room?.host && isHere);
    return `${count} · ${t(`online.awaited.${isHostHere ? 'host' : 'hostAway'}`)}`;
  }
  const others = members.filter(({ id, isSeated }) => isSeated && id !== me.id);
  const other = others.find(({ isHere }) => isHere) ?? others.at(-1);
  if (!other) return t('online.awaited.invited');
  const name = nameOfMember(other);
  if (!other.isHere) return t('online.awaited.absent', { name });
  if (me.isReady) return t('online.awaited.rival', { name });
  return other.isReady ? t('online.awaited.you', { name }) : t('online.awaited.both');
}

export function roomStatus(session: Session): TemplateResult {
  const { watchers: count = 0, isListed, isLocked, isRated } = session.client.room ?? {};
  // TV's watchers leave soon after a result, and a line that then stops wrapping would move its buttons.
  const isStranger = isRated && session.client.me;
  const facts = [
    awaited(session),
    count > 0 && !isStranger && t('online.watching', { count }),
    isListed && !isLocked && t('online.isListed'),
  ];
  return html`<p class="dim status" role="status">${facts.filter(Boolean).join(' · ')}</p>`;
}

/** Ready for whoever has a seat, and for the host Start, where it takes that. */
export function startButtons(session: Session, label = t('common.ready')): TemplateResult {
  const { client, isHost } = session;
  const { me, room } = client;
  if (!me || !room) return html``;
  const { revision } = room;
  const mayStart = isHost && !isPair(session) && !isUnderWay(session);
  const players = presentIn(session).filter(({ isReady, id }) => isReady || id === me.id).length;
  const ready = html`<button
    class=${me.isReady || mayStart ? '' : 'primary'}
    ?data-start=${!mayStart}
    aria-pressed=${me.isReady}
    @click=${() => client.send({ type: 'ready', revision: me.isReady ? null : revision })}
  >
    ${me.isReady ? icon('tick') : null} ${label}
  </button>`;
  const start = html`<button
    class="primary"
    data-start
    aria-disabled=${players < 2}
    @click=${() => client.send({ type: 'start', revision })}
  >
    ${t('online.start')}
  </button>`;
  // A host without a seat is a projector.
  const sit = isHost
    ? null
    : button(t('online.takeSeat'), () => client.send({ type: 'sit', isSeated: true }));
  return html`${me.isSeated ? ready : sit} ${mayStart ? start : null}`;
}

/** There is no free chat, so nobody can be abused, and each reads a phrase in their own language. */
export function sayButton({ client }: Session, sheets: MenuSheets): TemplateResult {
  const phrases = () =>
    html`<div class="row">
      ${PHRASES.map((phrase) =>
        button(t(`online.phrases.${phrase}`), () => {
          client.send({ type: 'say', phrase });
          sheets.close();
        }),
      )}
    </div>`;
  return html`<button
    class="icon"
    aria-label=${t('online.say')}
    @click=${() => sheets.open(() => t('online.say'), phrases)}
  >
    ${glyph(SPEECH)}
  </button>`;
}

export const showLinks = (session: Session, sheets: MenuSheets): void =>
  sheets.open(
    () => t('online.links'),
    () => html`<room-links .session=${session}></room-links>`,
  );
