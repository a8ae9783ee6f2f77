import type { Review } from '../../bots/review/findings.ts';
import type { Transcript } from '../../bots/review/transcript.ts';
import { isRace } from '../../catalogue/catalogue.ts';
import { seenFrom, type Variant } from '../../catalogue/variant.ts';
import { face, type Badge } from '../../components/faces.ts';
import type { Setup } from '../../engine/setup.ts';
import type { ReplayRoute } from '../../formats/links/route.ts';
import { digestOf } from '../../formats/stored/digest.ts';
import { findReplay, IMPORTED_PREFIX, isOnServer } from '../../widgets/find-replay.ts';
import type { PlayedGame } from '../../widgets/open-screen.ts';
import { seatBadges } from '../../widgets/seat-badges.ts';

/** One seat of the game that an address names. */
export interface FoundGame {
  route: ReplayRoute;
  /** The same for one seat of one game, whether it comes from a record, a link or a file. */
  topic: string;
  setup: Setup;
  seat: number;
  /** By seat. */
  badges: Badge[];
  isRace: boolean;
  /** Whether the player of this device played the seat. */
  isOwn: boolean;
  /** A game from another program's file has only a transcript, and no variant. */
  played: PlayedGame | Transcript;
  variant?: Variant;
}

export interface ReviewedGame extends FoundGame {
  transcript: Transcript;
  review: Review;
}

async function findImported(route: ReplayRoute, id: string): Promise<FoundGame> {
  const { importedGame } = await import('../import/index.ts');
  const { transcript, names, isRace } = await importedGame(id, route.seat);
  const { setup, seat, moves } = transcript;
  return {
    route,
    topic: digestOf([setup, seat, moves.map(({ placement }) => placement)]),
    setup,
    seat,
    badges: names.map((name, each) => ({ name, picture: face(each) })),
    isRace,
    isOwn: false,
    played: transcript,
  };
}

/** Throws a FormatError if there is none, or if it cannot be read. */
export async function findGame(route: ReplayRoute): Promise<FoundGame> {
  if ('id' in route && route.id.startsWith(IMPORTED_PREFIX)) return findImported(route, route.id);
  const replay = await findReplay(route);
  const { variant, setup, logs } = replay;
  const { seat } = seenFrom(variant, route.seat ?? variant.seat);
  return {
    route,
    topic: digestOf([setup, seat, logs.map((log) => log.bytes())]),
    setup,
    seat,
    badges: seatBadges(variant),
    isRace: isRace(variant),
    // A game from a link or from the server is somebody else's.
    isOwn: 'id' in route && !isOnServer(route.id) && seat === variant.seat,
    played: { replay, seat },
    variant,
  };
}
