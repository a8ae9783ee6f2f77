// The extension that tells a bot of the match around it, both ways.
import type { GarbageState, MatchView } from '../bots/bot.ts';
import { PRESETS } from '../engine/rule-set.ts';
import type { GameName } from '../engine/setup.ts';
import { ProtocolError, type MatchMessage } from '../formats/bot-protocol.ts';
import { cellsOf, checkedPiece, fieldOf } from './boards.ts';

const makeGarbageState = ({ incoming, points, hasAllClear, gauge }: GarbageState) => ({
  incoming,
  points,
  all_clear: hasAllClear,
  gauge,
});

const parseGarbageState = (message: ReturnType<typeof makeGarbageState>): GarbageState => {
  const { incoming, points, all_clear: hasAllClear, gauge } = message;
  return { incoming, points, hasAllClear, gauge };
};

export const makeMatch = ({ rival, ...match }: MatchView): MatchMessage => ({
  ...makeGarbageState(match),
  ticks_until_incoming: match.ticksUntilIncoming,
  ticks_per_piece: match.ticksPerPiece,
  target: match.target,
  rival: {
    ...makeGarbageState(rival),
    game: rival.rules.game,
    board: cellsOf(rival.field, rival.rules.game),
    queue: rival.pieces,
    hold: rival.hold ?? null,
    combo: rival.streak ?? 0,
    back_to_back: (rival.difficultClears ?? 0) > 0,
    links: rival.links,
    ticks_until_free: rival.ticksUntilFree,
  },
});

/** For a bot that plays `game`. */
export function parseMatch({ rival, ...match }: MatchMessage, game: GameName): MatchView {
  if (game === 'chains' && match.target === 0)
    throw new ProtocolError('A match of Chains needs a target.');
  return {
    ...parseGarbageState(match),
    ticksUntilIncoming: match.ticks_until_incoming,
    ticksPerPiece: match.ticks_per_piece,
    target: match.target,
    rival: {
      ...parseGarbageState(rival),
      rules: PRESETS[rival.game].standard,
      field: fieldOf(rival.board, rival.game),
      pieces: rival.queue.map((piece) => checkedPiece(piece, rival.game)),
      hold: rival.hold === null ? null : checkedPiece(rival.hold, rival.game),
      streak: rival.combo,
      difficultClears: Number(rival.back_to_back),
      links: rival.links,
      ticksUntilFree: rival.ticks_until_free,
    },
  };
}
