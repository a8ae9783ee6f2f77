// All that a room needs. vite.config.ts keeps this file out of the precache by its name.
import { html, type TemplateResult } from 'lit';
import { parseNews, type Refusal } from '../../../formats/online/news.ts';
import { makeGreeting } from '../../../formats/online/requests.ts';
import { socketOf } from '../../../formats/online/server-address.ts';
import { FormatError, orRefusal } from '../../../formats/problem.ts';
import { thisSite } from '../../../widgets/servers.ts';
import './room-screen.ts';
import { Session, type Arrival } from './session.ts';

// Whoever else enters a room takes this from here, so that the room's code stays in this one file.
export { Session };

export const roomScreen = (arrival: Arrival): TemplateResult =>
  html`<room-screen .session=${new Session(arrival)}></room-screen>`;

/** The key of the invitation that a code stands for. */
export function findRoom(code: string, server = thisSite()) {
  return new Promise<{ key: string } | Refusal | 'unreachable'>((resolve) => {
    const socket = new WebSocket(socketOf(server));
    socket.addEventListener('open', () => socket.send(makeGreeting({ type: 'find', code })));
    socket.addEventListener('message', ({ data }) => {
      const news = orRefusal(() => parseNews(String(data)));
      if (news instanceof FormatError) resolve('badMessage');
      else if (news.type === 'found') resolve(news);
      else if (news.type === 'refused') resolve(news.reason);
    });
    socket.addEventListener('close', () => resolve('unreachable'));
  });
}
