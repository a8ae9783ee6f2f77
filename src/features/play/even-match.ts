// What follows the result of an even match.
import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { speedOf } from '../../catalogue/bot-speed.ts';
import { evenRival } from '../../catalogue/even-match.ts';
import type { Rival } from '../../catalogue/variant.ts';
import { makePlayAddress } from '../../formats/links/address.ts';
import type { PlayRoute } from '../../formats/links/route.ts';
import type { StoredRecord } from '../../formats/stored/record.ts';
import { orUnread } from '../../storage/errors.ts';
import { listMatches } from '../../storage/records/records.ts';
import { navigate } from '../../ui/history.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { t } from '../../words/translate.ts';

interface Finished {
  route: PlayRoute;
  record: StoredRecord;
  /** Aborts when the screen is left. */
  signal: AbortSignal;
}

const picked = new WeakMap<StoredRecord, Promise<Rival | void>>();

async function pick({ record, signal }: Finished): Promise<Rival> {
  const { game, rival } = record.variant;
  const stored = await orUnread(listMatches());
  signal.throwIfAborted();
  return evenRival(stored ?? [record], game, rival?.game ?? game);
}

/** Nothing if the screen was left meanwhile. The records are read once for each result. */
function nextRival(finished: Finished): Promise<Rival | void> {
  const rival = picked.get(finished.record) ?? pick(finished).catch(reportIfFault);
  picked.set(finished.record, rival);
  return rival;
}

export function evenNotice(finished: Finished): TemplateResult {
  const text = nextRival(finished).then(
    (rival) =>
      rival &&
      t('menu.nextEven', {
        bot: t('common.againstBot', { level: rival.level }),
        speed: t('common.speed', { pps: speedOf(rival) }),
      }),
  );
  return html`<p class="next">${until(text, '…')}</p>`;
}

/** At either end of the ladder the next bot may be the same one, which `playAgain` starts. */
export async function startEvenMatch(finished: Finished, playAgain: () => void): Promise<void> {
  const rival = await nextRival(finished);
  if (!rival) return;
  const address = makePlayAddress({ ...finished.route, challenge: null, rival });
  if (address === makePlayAddress(finished.route)) playAgain();
  else navigate(address);
}
