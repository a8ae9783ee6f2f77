import { html, type TemplateResult } from 'lit';
import { GAME_NAMES } from '../../engine/setup.ts';
import type { Candidate } from '../../sync/players.ts';
import { formatDate, formatRating } from '../../words/format.ts';
import { t } from '../../words/translate.ts';
import type { MenuSheets } from '../play/index.ts';

function factsOf({ account: { ratings, since }, isOwn }: Candidate): string[] {
  const rated = GAME_NAMES.filter((game) => ratings[game].matches > 0).map((game) =>
    t('sync.rated', {
      game: t(`games.${game}.name`),
      rating: formatRating(ratings[game]),
      matches: ratings[game].matches,
    }),
  );
  return [
    ...(isOwn ? [t('sync.playedHere')] : []),
    ...(rated.length > 0 ? rated : [t('sync.unrated')]),
    t('sync.since', { date: formatDate(since) }),
  ];
}

/** Asks which of several rated players to keep. It needs `syncStyles`. */
export function playerQuestion(
  candidates: Candidate[],
  sheets: MenuSheets,
  keep: (key: string) => void,
): TemplateResult {
  const row = (candidate: Candidate) => {
    const { name } = candidate.account;
    const others = candidates.filter((each) => each !== candidate).map((each) => each.account.name);
    const ask = () =>
      sheets.ask({
        heading: t('sync.keepAsk', { name }),
        detail: t('sync.keepAbout', { name, others: others.join(t('common.comma')) }),
        yes: t('sync.keep'),
        confirmed: () => keep(candidate.key),
      });
    return html`<li>
      <div>
        <b>${name}</b>
        ${factsOf(candidate).map((fact) => html`<small class="dim">${fact}</small>`)}
      </div>
      <button aria-label="${t('sync.keep')}${t('common.comma')}${name}" @click=${ask}>
        ${t('sync.keep')}
      </button>
    </li>`;
  };
  return html`
    <section class="card stack question">
      <h2>${t('sync.whichPlayer')}</h2>
      <p class="dim">${t('sync.whichPlayerAbout')}</p>
      <ul class="list">
        ${candidates.map(row)}
      </ul>
    </section>
  `;
}
