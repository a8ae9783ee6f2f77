// The addresses of the pages for strangers. route.ts only tells them from others, so that the first load lacks this.
import type { GameName } from '../../engine/setup.ts';
import { parseGame } from '../links/route-values.ts';
import type { PlayersRoute } from '../links/route.ts';
import { excerpt, FormatError } from '../problem.ts';
import { PERIODS, RANKINGS, type Period, type Ranking } from './players.ts';
import { RACE_NAMES, type Race } from './terms.ts';

export type PlayersPage =
  | { page: 'seek'; game: GameName }
  /** `room` is the name of the membership. */
  | { page: 'match'; game: GameName; room: string }
  | { page: 'ranked'; race: Race }
  | { page: 'top'; ranking: Ranking; period: Period }
  /** Without a name it is the player's own. */
  | { page: 'player'; name?: string }
  | { page: 'rooms' | 'tv' };

export function parsePlayersPage({ page, parts }: PlayersRoute): PlayersPage {
  const unknown = () =>
    new FormatError({ code: 'unknownPage', text: excerpt(['', page, ...parts].join('/')) });
  function oneOf<T extends string>(names: readonly T[], text?: string): T {
    const name = names.find((each) => each === text);
    if (!name) throw unknown();
    return name;
  }
  const [first, second] = [parts.at(0), parts.at(1)];
  if (page === 'top' && parts.length <= 2)
    return {
      page,
      ranking: oneOf(RANKINGS, first ?? RANKINGS[0]),
      period: oneOf(PERIODS, second ?? PERIODS[0]),
    };
  if (page === 'match' && parts.length === 2)
    return { page, game: parseGame(parts[0]), room: parts[1] };
  if (second) throw unknown();
  if (page === 'seek') return { page, game: parseGame(first ?? RANKINGS[0]) };
  if (page === 'ranked') return { page, race: oneOf(RACE_NAMES, first) };
  if (page === 'player') return { page, name: first };
  if (first) throw unknown();
  return { page: oneOf(['rooms', 'tv'], page) };
}

export const makePlayerAddress = (name: string): string => `#/player/${encodeURIComponent(name)}`;

export const makeRankingAddress = (ranking: Ranking, period: Period = 'all'): string =>
  `#/top/${ranking}${period === 'all' ? '' : `/${period}`}`;
