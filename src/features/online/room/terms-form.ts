import { html, type TemplateResult } from 'lit';
import { modeOf } from '../../../catalogue/catalogue.ts';
import { HANDICAP, ROUNDS, RULES } from '../../../catalogue/shared-options.ts';
import { PERSON } from '../../../catalogue/variant.ts';
import {
  RACE_NAMES,
  RACES,
  roundsOf,
  TOURNAMENT_MINUTES,
  WAYS,
  type Choices,
  type Terms,
} from '../../../formats/online/terms.ts';
import { listField } from '../../../ui/fields.ts';
import { optionField } from '../../../widgets/option-field.ts';
import { nameOfMode } from '../../../words/names.ts';
import { nameOfValue } from '../../../words/options.ts';
import { t } from '../../../words/translate.ts';
import type { Session } from './session.ts';

/** Some settings in words, such as "Race · Sprint". */
export function describeChange(to: Partial<Terms & Choices>): string {
  const { way, race, rules, minutes, game, handicap } = to;
  return [
    way && t(`online.ways.${way}.name`),
    race && nameOfMode(race),
    minutes && t('online.minutes', { count: minutes }),
    rules !== undefined && t('online.rules', { name: nameOfValue(RULES, rules) }),
    to.to && t('options.phrases.to', { value: to.to }),
    game && t(`games.${game}.name`),
    handicap && `${t('options.names.handicap1')} ${t('options.handicap', { percent: handicap })}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The terms that matter for the room's way of playing and its players. */
function termsInForce({ client }: Session): Partial<Terms> {
  if (!client.room) return {};
  const { terms } = client.room;
  const { way, race, rules, minutes } = terms;
  const seated = client.members.filter(({ isSeated }) => isSeated);
  if (way === 'race')
    return {
      way,
      race,
      ...(modeOf({ game: RACES[race], mode: race }).options?.rules && { rules }),
    };
  return {
    way,
    to: roundsOf(terms, seated.length),
    ...(way === 'tournament' && { minutes }),
    ...(seated.some(({ game }) => game === 'lines') && { rules }),
  };
}

/** What will be played, leaving out what goes without saying. */
export function describeTerms(session: Session): string {
  const { rules, to, ...terms } = termsInForce(session);
  if (session.client.room?.isRated) return `${t('players.ratedMatch')} · ${describeChange({ to })}`;
  return describeChange({ ...terms, ...(rules && { rules }), ...(to !== 1 && { to }) });
}

/** The room's settings. Whoever may not change them is only told them. */
export function termsForm(session: Session): TemplateResult {
  const { room, members } = session.client;
  const terms = termsInForce(session);
  const { way = 'battle', race, minutes, rules, to } = terms;
  const isOneOfTwo = members.filter(({ level, isHere }) => level === PERSON && isHere).length <= 2;
  const about = t(`online.ways.${way}.about`);
  if (!(session.isHost || isOneOfTwo) || room?.tournament?.isOver === false)
    return html`<p><b>${describeTerms(session)}</b> <small class="dim">${about}</small></p>`;
  const field = <Name extends keyof Terms>(
    name: Name,
    label: string,
    values: readonly Terms[Name][],
    nameOf: (value: Terms[Name]) => string,
  ) =>
    listField(
      { id: name, name: label },
      {
        values,
        chosen: terms[name] ?? values[0],
        nameOf,
        choose: (value) => session.change({ [name]: value }),
      },
    );
  return html`
    ${field('way', t('online.way'), WAYS, (each) => t(`online.ways.${each}.name`))}
    <small class="dim">${about}</small>
    ${race && field('race', t('online.race'), RACE_NAMES, (each) => `${t(`games.${RACES[each]}.name`)} · ${nameOfMode(each)}`)}
    ${minutes && field('minutes', t('online.length'), TOURNAMENT_MINUTES, (count) => t('online.minutes', { count }))}
    ${rules === undefined ? null : optionField({ name: 'rules', option: RULES, value: rules }, (value) => session.change({ rules: value }))}
    ${to && optionField({ name: 'to', option: ROUNDS, value: to }, (value) => session.change({ to: value }))}
  `;
}

export const handicapField = (session: Session, value: number): TemplateResult =>
  optionField({ name: 'handicap1', option: HANDICAP, value }, (handicap) =>
    session.choose({ handicap }),
  );
