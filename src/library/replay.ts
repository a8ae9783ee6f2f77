import { ONLY_SEAT, seatsOf } from '../engine/game.ts';
import { Playback } from '../engine/history/playback.ts';
import { readText } from '../formats/links/read.ts';
import { parseRoute } from '../formats/links/route.ts';
import { parseReplayData } from '../formats/links/shared-replay.ts';
import { parseReplayFile, type LabelledReplay } from '../formats/stored/replay.ts';
import { checkedNumber, checkedText, throwInWords, TICK_COUNTS } from './arguments.ts';
import { stateOf } from './copies.ts';
import { InputError } from './input-error.ts';
import type { Replay } from './types.ts';

async function open(text: string): Promise<LabelledReplay> {
  if (text.startsWith('{')) return parseReplayFile(text);
  const opened = readText(text, 'lines');
  const route = opened.kind === 'route' ? parseRoute(opened.hash) : null;
  if (route?.page !== 'replay' && route?.page !== 'review') {
    throw new InputError('This holds no replay. A link to one has “#/replay?data=” in it.');
  }
  if ('data' in route) return parseReplayData(route.data);
  throw new InputError(
    'This link only names a replay that one browser has stored. Share the replay from there, as a link or a file.',
  );
}

/** Reads a replay's link, or the text of a replay file. */
export async function readReplay(text: string): Promise<Replay> {
  // Trimming also removes a file's byte order mark.
  const replay = await open(checkedText('replay', text).trim()).catch(throwInWords);
  const playback = new Playback(replay, ONLY_SEAT, []);
  const survey = playback.survey();
  while (!survey.next().done);
  return {
    mode: replay.variant.mode,
    seed: replay.setup.seed,
    ticks: playback.end.tick,
    playTo(ticks = playback.end.tick) {
      const tick = checkedNumber('count of ticks', ticks, TICK_COUNTS);
      // The actions that follow that tick are played too.
      playback.seek({ tick, logLength: Infinity });
      return seatsOf(playback.game).map((seat) => stateOf(playback.game, seat));
    },
  };
}
