import { html, type TemplateResult } from 'lit';
import { PUZZLE_MODE } from '../../../catalogue/catalogue.ts';
import { ONLY_SEAT } from '../../../engine/game.ts';
import type { DrillRoute } from '../../../formats/links/route.ts';
import { FormatError } from '../../../formats/problem.ts';
import { playScreen, type Play } from '../../play/index.ts';
import { READER } from '../../reader/index.ts';
import { AttemptController } from '../exercise/attempt-controller.ts';
import { exerciseParts } from '../exercise/exercise-view.ts';
import { DrillController } from './drill-controller.ts';
import { DRILLS } from './drills.ts';
import { LISTED } from './item-list.ts';
import { StormController } from './storm-controller.ts';
import { STORM } from './storm.ts';
import { drillTitle } from './words.ts';

/** Throws a FormatError if there is no such drill. */
export function drillScreen(route: DrillRoute): TemplateResult {
  const { game, drill, item, seed } = route;
  if (drill !== STORM && !Object.hasOwn(DRILLS[game], drill)) {
    throw new FormatError({ code: 'unknownPage', text: `/train/${game}/${drill}` });
  }
  if (drill === LISTED[game] && item === undefined && seed === undefined)
    return html`<item-list .game=${game}></item-list>`;
  function parts(play: Play) {
    if (drill !== STORM)
      return exerciseParts(play, (attempt) => new DrillController(play, attempt, route));
    const attempt = new AttemptController(play);
    return [attempt, new StormController(play, attempt, game), READER];
  }
  return playScreen({
    mode: { game, mode: PUZZLE_MODE },
    seat: ONLY_SEAT,
    title: () => drillTitle(drill),
    parts,
  });
}
