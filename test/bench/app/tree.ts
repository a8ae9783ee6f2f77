import type { Page } from '@playwright/test';
import { makeSetup } from '../../../src/catalogue/variant.ts';
import { GAME_NAMES, type GameName } from '../../../src/engine/setup.ts';
import { studyOfGame } from '../../../src/features/lab/game-study.ts';
import { makeStudyAddress } from '../../../src/formats/links/shared-study.ts';
import { button, expectStatus } from '../../e2e/support/play.ts';
import { finished } from '../../support/finished.ts';
import { botGame } from '../../support/review-games.ts';
import { median, rounded } from '../bench.ts';
import { repeat, type Rig } from './rig.ts';

const MOVES = 2000;
const TRIES = 20;

function addressOf(game: GameName): Promise<string> {
  const { replay } = botGame(makeSetup({ game, mode: 'zen' }, { seed: 1 }), MOVES, {
    fields: 600,
    depth: 3,
  });
  const study = finished(studyOfGame({ replay, seat: 0 }));
  if (study.pages.length <= MOVES)
    throw new Error(`The bot lost at ${game} after ${study.pages.length} moves.`);
  return makeStudyAddress({ study, at: MOVES / 2 });
}

/** From a key until the frame that shows its result has been drawn. */
async function timeOfKey(page: Page, key: string): Promise<number> {
  const timing = await page.evaluateHandle(() => ({
    ms: new Promise<number>((resolve) => {
      const afterFrame = ({ timeStamp }: Event) =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      addEventListener('keydown', afterFrame, { capture: true, once: true });
    }),
  }));
  await page.keyboard.press(key);
  return timing.evaluate(({ ms }) => ms);
}

const summary = (times: number[]) => ({
  medianMs: rounded(median(times), 1),
  worstMs: rounded(Math.max(...times), 1),
});

/** Stepping through a study of 2,000 moves, and changing it, which stores all of it. */
export async function tree({ onPhone }: Rig) {
  const figures: Record<string, object> = {};
  for (const game of GAME_NAMES) {
    const address = await addressOf(game);
    figures[game] = await onPhone(async (page) => {
      await page.goto(address);
      await expectStatus(page, 'editing');
      const step = summary(await repeat(TRIES, () => timeOfKey(page, 'ArrowLeft')));
      await button(page, 'Comment, promote or delete').tap();
      await page.getByRole('textbox', { name: 'Comment' }).focus();
      return {
        linkLength: address.length,
        step,
        save: summary(await repeat(TRIES, () => timeOfKey(page, 'a'))),
      };
    });
  }
  return figures;
}
