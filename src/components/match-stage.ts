import { html, type TemplateResult } from 'lit';
import { widthOf } from '../engine/field.ts';
import { othersOf, type Game } from '../engine/game.ts';
import './attack-flights.ts';
import './attack-tray.ts';
import './duel-figures.ts';
import type { EngineController } from './engine-controller.ts';
import { badgeOf, type Badge } from './faces.ts';
import './well-crowd.ts';
import type { WellCrowd } from './well-crowd.ts';
import type { StageParts } from './well-stage.ts';

type Additions = Partial<Pick<StageParts, 'layout' | 'variables' | 'extras'>>;

export const isDuel = ({ match, players }: Game): boolean => Boolean(match) && players.length === 2;

/** Two wells as equals. `names` are what stands by each, by seat. It needs `matchStyles`. */
export function duelStage(
  engine: EngineController,
  seat: number,
  names: TemplateResult[],
): Additions {
  const [rival] = engine.game ? othersOf(engine.game, seat) : [];
  const view = engine.view(rival);
  if (!view) return {};
  return {
    layout: 'match',
    variables: { '--rival-columns': widthOf(view.field), '--rival-rows': view.height + 1 },
    extras: html`
      <attack-tray .seat=${seat}></attack-tray>
      <div class="label name own">${names[seat]}</div>
      <div class="label name rival">${names[rival]}</div>
      <game-board class="rival" .seat=${rival}></game-board>
      <attack-tray class="rival" .seat=${rival}></attack-tray>
      <held-piece class="rival" .seat=${rival}></held-piece>
      <next-piece class="rival" .seat=${rival}></next-piece>
      ${engine.game?.players[seat].tally && html`<duel-figures .seat=${seat}></duel-figures><duel-figures class="rival" .seat=${rival}></duel-figures>`}
      <attack-flights></attack-flights>
    `,
  };
}

/**
 * What the other seats add to the `wellStage` of `seat`. Nothing in a solo game. It needs `matchStyles`
 * and `crowdStageStyles`. `choice` is for a tap on one of the small wells.
 */
export function rivalStage(
  engine: EngineController,
  seat: number,
  badges: readonly Badge[],
  choice?: WellCrowd['choice'],
): Additions {
  const { game } = engine;
  if (!game || game.players.length === 1) return {};
  if (isDuel(game)) return duelStage(engine, seat, badges.map(badgeOf));
  return {
    layout: game.match ? 'crowd attacked' : 'crowd',
    extras: html`
      <well-crowd .seat=${seat} .badges=${badges} .choice=${choice}></well-crowd>
      ${game.match && html`<attack-tray .seat=${seat}></attack-tray><attack-flights .seat=${seat} ownOnly></attack-flights>`}
    `,
  };
}
