import { html, type TemplateResult } from 'lit';
import type { Option } from '../../../catalogue/options.ts';
import {
  HANDICAP,
  isByScore,
  PEOPLES_RULES,
  RETRO_MATCH_OPTIONS,
  ROUNDS,
  RULES,
} from '../../../catalogue/shared-options.ts';
import { PERSON } from '../../../catalogue/variant.ts';
import {
  admitsBots,
  gameOfAll,
  modeOfTerms,
  RACE_NAMES,
  RACES,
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

function wordsOfWay(way: Terms['way'], terms: Partial<Terms>) {
  const key = way === 'battle' && isByScore(terms) ? 'byScore' : way;
  return { name: t(`online.ways.${key}.name`), about: t(`online.ways.${key}.about`) };
}

/** Some settings in words, such as "Race · Sprint". */
export function describeChange(to: Partial<Terms & Choices>): string {
  const { way, race, rules, level, cap, minutes, game, handicap } = to;
  return [
    way && wordsOfWay(way, to).name,
    race && nameOfMode(race),
    minutes && t('online.minutes', { count: minutes }),
    rules !== undefined && t('online.rules', { name: nameOfValue(PEOPLES_RULES, rules) }),
    level !== undefined && t('options.phrases.level', { value: level }),
    cap !== undefined && t(cap ? 'options.phrases.cap' : 'online.noCap'),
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
  const { way, race, minutes } = terms;
  const seated = client.members.filter(({ isSeated }) => isSeated);
  const games = (seated.length > 0 ? seated : [undefined]).map(
    (each) => gameOfAll(terms) ?? each?.game ?? 'lines',
  );
  const { rules, level, cap, to } = modeOfTerms(terms, games).options;
  return {
    way,
    rules,
    level,
    cap,
    to,
    ...(way === 'race' && { race }),
    ...(way === 'tournament' && { minutes }),
  };
}

/** What will be played, leaving out what goes without saying. */
export function describeTerms(session: Session): string {
  const { rules, to, cap, ...terms } = termsInForce(session);
  if (session.client.room?.isRated) return `${t('players.ratedMatch')} · ${describeChange({ to })}`;
  return describeChange({
    ...terms,
    ...(rules && { rules }),
    ...(cap && { cap }),
    ...(to !== 1 && { to }),
  });
}

/** The room's settings. Whoever may not change them is only told them. */
export function termsForm(session: Session): TemplateResult {
  const { room, members } = session.client;
  const terms = termsInForce(session);
  const { way = 'battle', race, minutes, rules, level, cap, to } = terms;
  const isOneOfTwo = members.filter(({ level, isHere }) => level === PERSON && isHere).length <= 2;
  const botsSitOut =
    room && !admitsBots(room.terms) && members.some((each) => each.level !== PERSON);
  const about = `${wordsOfWay(way, terms).about} ${botsSitOut ? t('online.botsSitOut') : ''}`;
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
  const option = (name: 'rules' | 'level' | 'cap' | 'to', choices: Option, value?: number) =>
    value !== undefined
      ? optionField({ name, option: choices, value }, (chosen) =>
          session.change({ [name]: chosen }),
        )
      : null;
  return html`
    ${field('way', t('online.way'), WAYS, (each) => wordsOfWay(each, terms).name)}
    <small class="dim">${about}</small>
    ${race && field('race', t('online.race'), RACE_NAMES, (each) => `${t(`games.${RACES[each]}.name`)} · ${nameOfMode(each)}`)}
    ${minutes && field('minutes', t('online.length'), TOURNAMENT_MINUTES, (count) => t('online.minutes', { count }))}
    ${option('rules', way === 'race' ? RULES : PEOPLES_RULES, rules)}
    ${option('level', RETRO_MATCH_OPTIONS.level, level)}
    ${option('cap', RETRO_MATCH_OPTIONS.cap, cap)} ${option('to', ROUNDS, to ?? undefined)}
  `;
}

export const handicapField = (session: Session, value: number): TemplateResult =>
  optionField({ name: 'handicap1', option: HANDICAP, value }, (handicap) =>
    session.choose({ handicap }),
  );
