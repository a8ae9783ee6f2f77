// One whole sync: any move that is under way, the exchange, and what the notes then call for.
import type { Membership } from '../formats/sync/membership.ts';
import { Exchange, type Outcome, type Visit } from './exchange.ts';
import { orFailure, SyncError } from './failure.ts';
import { secure } from './formers.ts';
import { bringAlong, removeDevices } from './moving.ts';
import {
  adoptPlayer,
  findCandidates,
  keysInUse,
  noteOwnPlayer,
  type Candidate,
} from './players.ts';
import type { Vault } from './vault.ts';

export interface Result extends Outcome {
  candidates: Candidate[];
}

/** A vault that is missing is filled again only if the player agrees, since they may have erased it. */
async function exchange(vault: Vault, visit: Visit): Promise<Outcome> {
  const outcome = await orFailure(new Exchange(vault, visit).run(), ['noVault']);
  if (outcome !== 'noVault') return outcome;
  // If a former vault is back, nothing was erased: the server has gone back to before a removal.
  if (!(await secure(vault, visit.remote))) throw new SyncError('noVault');
  await visit.remote.ask('open', { token: vault.token });
  return new Exchange(vault, visit).run();
}

/** `asked` are the candidates of the last time, which spares the server the same question every minute. */
export async function syncVault(
  membership: Membership,
  vault: Vault,
  visit: Visit,
  asked: Candidate[],
): Promise<Result> {
  const [{ server, name }, { remote, device }] = [membership, visit];
  const times = () => [...vault.head.notes.values()].map(({ time }) => time).join();
  if (vault.note('device', device, { name })) await vault.save();
  await removeDevices(membership, vault, visit);
  await bringAlong(membership, vault, visit);
  const outcome = await exchange(vault, visit);

  const before = times();
  if (!vault.head.isSecured) await secure(vault, remote);
  await noteOwnPlayer(vault, server);
  const isAsked =
    asked.length > 0 && asked.map(({ key }) => key).join() === keysInUse(vault).join();
  const candidates = isAsked ? asked : await findCandidates(vault, remote);
  const { altered: names } = vault.head;
  if (names.length > 0 || vault.notesOf('wanted').has(device))
    vault.note('wanted', device, { names });
  const hasNews = times() !== before;
  if (hasNews) await vault.save();
  await adoptPlayer(vault, server);
  return { ...(hasNews ? await exchange(vault, visit) : outcome), candidates };
}
