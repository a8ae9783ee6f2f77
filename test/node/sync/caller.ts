import { makeKey } from '../../../src/formats/online/keys.ts';

/** Gives the status and the JSON. */
export async function post(url: string, request: object) {
  const response = await fetch(`${url}api/sync`, { method: 'POST', body: JSON.stringify(request) });
  return { status: response.status, ...(await response.json()) };
}

export const sealed = (length = 10, kind = 'value', name = makeKey()) => ({
  name,
  kind,
  text: makeKey().padEnd(length, 'x'),
});

/** A device as the server sees it. `has` is what it has been given, by name. */
function deviceOf(server: { url: string }, token: string) {
  const device = {
    id: { device: makeKey(), start: makeKey() },
    since: 0,
    has: new Map(),
    async trade(...changes) {
      const answer = await post(server.url, {
        type: 'exchange',
        token,
        ...device.id,
        since: device.since,
        changes,
      });
      device.since = answer.cursor ?? device.since;
      for (const { name, text } of answer.changes ?? []) device.has.set(name, text);
      return answer;
    },
  };
  return device;
}

export async function openVault(server: { url: string }) {
  const token = makeKey();
  const ask = (type: string, more = {}) => post(server.url, { type, token, ...more });
  await ask('open');
  return { token, ask, add: () => deviceOf(server, token) };
}
