import type { Logger } from 'pino';
import { SIGNING_REFUSALS } from '../src/formats/online/signed.ts';
import { parseGreeting, protocolOf, type Greeting } from '../src/formats/online/requests.ts';
import { PROTOCOL } from '../src/formats/online/terms.ts';
import { FormatError } from '../src/formats/problem.ts';
import { logFault } from './log.ts';
import type { Peer, Visitor } from './peer.ts';
import { Refused } from './players/refused.ts';
import { refuse, type Admission, type Stay } from './stay.ts';

/** `text` is the greeting as it came. */
export type Admit = (peer: Peer, greeting: Greeting, text: string) => Promise<Admission>;

function refusalFor(error: unknown) {
  if (error instanceof FormatError) return 'badMessage';
  return SIGNING_REFUSALS.find((reason) => error instanceof Refused && error.reason === reason);
}

/** Hears a connection's greeting, and then passes its messages to wherever it was let in. */
export function receive(peer: Peer, admit: Admit, log: Logger): Visitor {
  let stay: Stay | undefined;
  let phase: 'new' | 'greeted' | 'ended' = 'new';
  const hasEnded = () => phase === 'ended';
  const end = () => {
    if (!hasEnded()) stay?.end();
    phase = 'ended';
  };

  async function hear(text: string): Promise<Admission | void> {
    if (hasEnded()) return;
    if (stay) return stay.receive(text);
    if (phase !== 'new') return 'badMessage';
    phase = 'greeted';
    const protocol = protocolOf(text);
    if (protocol !== PROTOCOL) return protocol < PROTOCOL ? 'behind' : 'ahead';
    return admit(peer, parseGreeting(text), text);
  }

  function follow(admission: Admission | void): void {
    if (!admission || hasEnded()) return;
    if (typeof admission === 'function') return void (stay = admission());
    refuse(peer, admission);
    end();
  }

  function fail(error: unknown): void {
    const refusal = refusalFor(error);
    if (refusal) return follow(refusal);
    logFault(log, error, 'A request failed');
    peer.close();
  }

  return {
    get isInRoom() {
      return stay !== undefined;
    },
    receive: (text) => void hear(text).then(follow).catch(fail),
    closed: end,
  };
}
