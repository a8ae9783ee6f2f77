import { html, type TemplateResult } from 'lit';
import { GOAL_SUBJECTS, type Goal, type GoalKind } from '../../../engine/goal.ts';
import type { GameName } from '../../../engine/setup.ts';
import { SPECS } from '../../../engine/specs.ts';
import { choiceList, valuesIn } from '../../../ui/choices.ts';
import { describeGoal, nameOfSubject } from '../../../words/goals.ts';
import { t } from '../../../words/translate.ts';

const WITH_SUBJECT: GoalKind[] = [
  'clear',
  'blobs',
  'linksAndClear',
  'linkBlobs',
  'linkGroups',
  'groupSize',
];
const LARGEST: Partial<Record<GoalKind, number>> = {
  clear: 0,
  colours: 5,
  linkColours: 5,
  linesAtOnce: 4,
  spin: 3,
  miniSpin: 2,
  attack: 360,
};
const LARGEST_OTHERWISE = 40;

/** The nearest goal that makes sense. */
export function tidied({ kind, of, n, orMore }: Goal): Goal {
  const largest = LARGEST[kind] ?? LARGEST_OTHERWISE;
  const isCounted = largest > 0 && !['spin', 'miniSpin', 'combo'].includes(kind);
  return {
    kind,
    of: WITH_SUBJECT.includes(kind) ? of : 'all',
    n: Math.min(Math.max(n, 1), largest),
    orMore: orMore && isCounted,
  };
}

/** The lists and the box that set a goal. Only those that apply to its kind are shown. */
export function goalFields(
  game: GameName,
  wish: Goal,
  change: (part: Partial<Goal>) => void,
): TemplateResult {
  const goal = tidied(wish);
  const { goalKinds } = SPECS[game];
  const list = <K extends keyof Goal>(
    label: string,
    key: K,
    values: readonly Goal[K][],
    nameOf: (value: Goal[K]) => string,
  ) => {
    const choose = (value: Goal[K]) => change({ [key]: value });
    return choiceList({ values, chosen: goal[key], nameOf, choose }, { label });
  };
  const amounts = valuesIn({ min: 1, max: LARGEST[goal.kind] ?? LARGEST_OTHERWISE });
  const hasSubjects = WITH_SUBJECT.filter((kind) => goalKinds.includes(kind)).length > 1;
  const takesSubject = hasSubjects && WITH_SUBJECT.includes(goal.kind);
  return html`
    ${list(t('solve.goal'), 'kind', goalKinds, (kind) => describeGoal(tidied({ ...wish, kind })))}
    <div class="row">
      ${takesSubject ? list(t('solve.subject'), 'of', GOAL_SUBJECTS, (of) => nameOfSubject(of)) : null}
      ${amounts.length > 0 ? list(t('solve.amount'), 'n', amounts, String) : null}
      <label ?hidden=${!tidied({ ...goal, orMore: true }).orMore}>
        <input
          type="checkbox"
          .checked=${goal.orMore}
          @change=${() => change({ orMore: !goal.orMore })}
        />
        ${t('solve.orMore')}
      </label>
    </div>
  `;
}
