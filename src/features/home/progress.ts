// What home shows of a player's progress. It comes after the page, so that home stays light.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { isRace } from '../../catalogue/catalogue.ts';
import { medalsWon, nextMedal } from '../../catalogue/medals.ts';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { earnedIn } from '../../formats/stored/record.ts';
import { askToPersist, isOfferDue } from '../../storage/persistence.ts';
import { bestsIn, type Best } from '../../storage/records/bests.ts';
import { standingsIn } from '../../storage/records/standings.ts';
import { orTimeout } from '../../storage/store/database.ts';
import { linkCard } from '../../ui/buttons.ts';
import { bestResult, conditionsOfBest, describeNextMedal } from '../../widgets/medals.ts';
import { nameOfMode } from '../../words/names.ts';
import { partsDone, readDay } from '../daily/summary.ts';
import { nextStepIn, overviewOf } from '../train/summary.ts';
import './keep-safe.ts';

/** How much of the way to its next medal a best has come. Undefined if it has none to win. */
function shareOfNext(best: Best): number | undefined {
  const result = best.record && earnedIn(best.record);
  const next = nextMedal(best, result);
  if (!next || result === undefined) return undefined;
  return isRace(best) ? next.mark / result : result / next.mark;
}

function medalRank(best: Best): number {
  const result = best.record && earnedIn(best.record);
  return result === undefined ? 0 : medalsWon(best, result);
}

function nearestMedal(bests: Best[]): string | undefined {
  const nearest = bests
    .filter(shareOfNext)
    .sort((a, b) => (shareOfNext(b) ?? 0) - (shareOfNext(a) ?? 0))
    .at(0);
  return (
    nearest?.record &&
    [
      nameOfMode(nearest.mode),
      conditionsOfBest(nearest),
      describeNextMedal(nearest, nearest.record),
    ]
      .filter(Boolean)
      .join(' · ')
  );
}

/** `lastPlayed` is the game of the latest save, if there is one. */
export async function readProgress(lastPlayed?: GameName) {
  const [today, ...byGame] = await Promise.all([
    readDay(),
    ...GAME_NAMES.map(async (game) => bestsIn(game, await standingsIn(game))),
  ]);
  const bests = byGame.flat();
  const latest = bests.toSorted((a, b) => (b.record?.order ?? 0) - (a.record?.order ?? 0))[0];
  const overview = await overviewOf(lastPlayed ?? latest.game);
  return {
    run: today.run,
    done: partsDone(today),
    parts: today.parts.length,
    bestOf(game: GameName, mode: string) {
      // The usual game comes first, and gives way only to a higher medal.
      const best = bests
        .filter((each) => each.game === game && each.mode === mode && each.record)
        .sort((a, b) => medalRank(b) - medalRank(a))
        .at(0);
      return (
        best && html`${bestResult(best)} <span class="conditions">${conditionsOfBest(best)}</span>`
      );
    },
    nextMedalIn: (game: GameName) => nearestMedal(bests.filter((best) => best.game === game)),
    renderNextStep() {
      const { picture, ...step } = nextStepIn(overview);
      const end =
        picture &&
        html`<block-picture
          .game=${overview.game}
          .blocks=${guard([step.address], () => picture)}
        ></block-picture>`;
      return linkCard({ ...step, end });
    },
  };
}

export type Progress = Awaited<ReturnType<typeof readProgress>>;

/** Asks the browser to keep the store, and tells whether to offer the player other ways. */
export async function needsKeepingSafe(): Promise<boolean> {
  // A question to the player may never be answered.
  await orTimeout(askToPersist());
  const sync = await import('../sync/summary.ts').catch(() => undefined);
  return !(await sync?.isSyncWorking()) && isOfferDue();
}
