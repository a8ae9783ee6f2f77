import { TICKS_PER_SECOND } from '../../src/engine/time.ts';
import { makeReplayData } from '../../src/formats/links/shared-replay.ts';
import { labelled } from '../support/play.ts';
import { playedInStyle, STYLES } from '../support/sample-replays.ts';
import { defineBench, usualFlags } from './bench.ts';

const spanOf = (values: number[]) => [Math.min(...values), Math.max(...values)].map(Math.round);

/** The length of a replay link's data for whole Sprints, by each simulated player. */
export const bench = defineBench(usualFlags(5), async ({ seed, games }) => {
  const players: Record<string, object> = {};
  for (const [name, style] of Object.entries(STYLES)) {
    const replays = Array.from({ length: games }, (_, i) =>
      labelled('lines/sprint', playedInStyle('lines/sprint', style, seed + i)),
    );
    const links = await Promise.all(replays.map(makeReplayData));
    players[name] = {
      seconds: spanOf(replays.map(({ ticks }) => ticks / TICKS_PER_SECOND)),
      actions: spanOf(replays.map(({ logs: [log] }) => [...log.entries()].length)),
      characters: spanOf(links.map(({ length }) => length)),
    };
  }
  return { seed, games, players };
});
