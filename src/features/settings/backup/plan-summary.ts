import { css, html, type TemplateResult } from 'lit';
import type { Backup, Plan } from '../../../storage/backup/backup.ts';
import { formatNumber } from '../../../ui/format.ts';
import { listNames } from '../../../ui/words/problems.ts';
import { backupWords } from './words.ts';

export const planStyles = css`
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 8px 4px;
    border-bottom: 1px solid var(--chip);
    text-align: end;
  }
  th:first-child {
    text-align: start;
  }
  thead {
    color: var(--dim);
    font-size: 0.85em;
  }
`;

/** What an import will add, what is here already, and what stays in the file. */
export function planSummary(
  { counts }: Plan,
  { refused, unsupportedNames }: Backup,
): TemplateResult {
  const t = backupWords();
  const rows = [...counts].filter(
    ([name, { added, present }]) => name !== 'settings' && added + present > 0,
  );
  const warnings = [
    ...[...counts].map(
      ([name, { outranked }]) => outranked && t.outranked(t.kinds[name], formatNumber(outranked)),
    ),
    refused.damaged && t.damaged(formatNumber(refused.damaged)),
    refused.newer && `${t.newer(formatNumber(refused.newer))} ${listNames(unsupportedNames)}`,
  ].filter(Boolean);
  return html`
    <table ?hidden=${rows.length === 0}>
      <thead>
        <tr>
          <th>${t.contents}</th>
          <th>${t.added}</th>
          <th>${t.present}</th>
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([name, { added, present }]) => html`
            <tr>
              <th scope="row">${t.kinds[name]}</th>
              <td>${formatNumber(added)}</td>
              <td>${formatNumber(present)}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
    ${warnings.map((warning) => html`<p class="alert" role="alert">${warning}</p>`)}
  `;
}
