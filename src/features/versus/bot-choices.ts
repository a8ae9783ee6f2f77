import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { possibleSpeed, speedOf } from '../../catalogue/bot-speed.ts';
import type { Rival } from '../../catalogue/variant.ts';
import '../../components/bot-face.ts';
import type { GameName } from '../../engine/setup.ts';
import { settings } from '../../storage/settings.ts';
import { listField } from '../../ui/fields.ts';
import { icon } from '../../ui/icons.ts';
import { t } from '../../words/translate.ts';

// prettier-ignore
const LISTED_SPEEDS = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 3, 3.5, 4];

/** The speed of every level's bot. It lists only those that a bot of `game` can keep to. */
export function speedField(game: GameName): TemplateResult {
  const { botSpeed } = settings.value;
  const speeds = [...LISTED_SPEEDS, botSpeed ?? 1].map((pps) => possibleSpeed(game, pps));
  return listField<number | null>(
    {
      id: 'speed',
      name: t('versus.speed'),
      about: game === 'chains' ? t('versus.aboutPairs') : undefined,
    },
    {
      values: [null, ...new Set(speeds.sort((a, b) => a - b))],
      chosen: botSpeed && possibleSpeed(game, botSpeed),
      nameOf: (pps) => (pps === null ? t('versus.usualSpeed') : t('common.speed', { pps })),
      choose: (pps) => settings.change({ botSpeed: pps }),
    },
  );
}

interface BotCard {
  /** Without these two the card keeps its place, but leads nowhere yet. */
  rival?: Rival;
  link?: { address: string; isSaved: boolean };
  name: string;
  note: string;
  isEven?: boolean;
}

export function botCard({ rival, link, name, note, isEven }: BotCard): TemplateResult {
  return html`
    <a class="card ${isEven ? 'even' : ''}" href=${ifDefined(link?.address)} ?inert=${!link}>
      <bot-face .level=${rival?.level ?? 1}></bot-face>
      <div>
        <strong>${name}</strong>
        <span class="dim level">${rival && t('common.bot', { level: rival.level })}</span>
        <small>${rival ? t('common.speed', { pps: speedOf(rival) }) : '…'}</small>
        <small class="dim">${note}</small>
        ${link?.isSaved ? html`<strong class="saved">${t('versus.inProgress')}</strong>` : null}
      </div>
      ${icon('play')}
    </a>
  `;
}
