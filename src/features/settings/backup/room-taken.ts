import { Task } from '@lit/task';
import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { lineOf } from '../../../formats/stored/backup.ts';
import { hasValue, type Change } from '../../../formats/stored/change.ts';
import { inSlices } from '../../../runtime/in-slices.ts';
import { readChanges } from '../../../storage/backup/backup.ts';
import { KIND_NAMES, kindOf, type KindName } from '../../../storage/backup/kinds.ts';
import { ReadFailure } from '../../../storage/errors.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { baseStyles } from '../../../ui/styles.ts';
import { reportIfFault } from '../../../ui/task-errors.ts';
import { formatBytes, formatNumber } from '../../../words/format.ts';
import { t } from '../../../words/translate.ts';
import { tableStyles } from './plan-summary.ts';

/** The number and the size of each kind's values, and the size of everything. */
function* measure(changes: Change[]) {
  const kinds = new Map<KindName | undefined, { count: number; bytes: number }>();
  let total = 0;
  for (const change of changes) {
    const { count = 0, bytes = 0 } = kinds.get(kindOf(change)) ?? {};
    const size = lineOf(change)?.bytes ?? 0;
    if (hasValue(change)) kinds.set(kindOf(change), { count: count + 1, bytes: bytes + size });
    total += size;
    yield;
  }
  return { kinds, total };
}

/** How much room each kind of thing takes, as it would in a backup. */
@customElement('room-taken')
export class RoomTaken extends AppElement {
  static override styles = [
    baseStyles,
    tableStyles,
    css`
      :host {
        display: grid;
        gap: 12px;
      }
    `,
  ];

  readonly #sizes = new Task(this, {
    args: () => [],
    task: async () => {
      const { changes, isWhole } = await readChanges();
      if (!isWhole) throw new ReadFailure();
      return inSlices(measure(changes), this.connection);
    },
    onError: reportIfFault,
  });

  protected override render() {
    const row = (name: string, count: string, bytes: number) =>
      html`<tr>
        <th scope="row">${name}</th>
        <td>${count}</td>
        <td>${formatBytes(bytes)}</td>
      </tr>`;
    return this.#sizes.render({
      pending: () => html`<p role="status">${t('common.working')}</p>`,
      error: () => html`<p class="alert" role="alert">${t('backup.storageFailed')}</p>`,
      complete: ({ kinds, total }) => html`
        <table>
          ${KIND_NAMES.map((name) => {
            const kind = kinds.get(name);
            return kind && row(t(`backup.kinds.${name}`), formatNumber(kind.count), kind.bytes);
          })}
          ${row(t('backup.inAll'), '', total)}
        </table>
        <a class="button" href="#/records">${t('backup.deleteInRecords')}</a>
      `,
    });
  }
}
