import * as v from 'valibot';
import type { Labelled } from '../../catalogue/variant.ts';
import type { Replay } from '../../engine/history/replay.ts';
import { makeJson, parseJsonFile, withBytes } from './json.ts';
import { parseLogs } from './logs.ts';
import { storedFormat, TicksSchema, versionOf } from './schema.ts';
import { SetupSchema } from './setup.ts';
import { hasSeats, VariantSchema } from './variant.ts';
import { upgradeReplay } from './version-1.ts';
import { upgradeFriends } from './version-2.ts';

export type LabelledReplay = Replay & Labelled;

const REPLAY = storedFormat(
  v.pipe(
    v.object({
      variant: VariantSchema,
      setup: SetupSchema,
      ticks: TicksSchema,
      logs: v.array(v.instance(Uint8Array)),
    }),
    v.forward(
      v.check(({ variant, setup }) => hasSeats(variant, setup.seats)),
      ['variant'],
    ),
  ),
  [upgradeReplay, upgradeFriends],
);

export const makeStoredReplay = ({ variant, setup, ticks, logs }: LabelledReplay) =>
  REPLAY.make({ variant, setup, ticks, logs: logs.map((log) => log.bytes()) });

export function parseStoredReplay(stored: unknown): LabelledReplay {
  const replay = REPLAY.parse(stored);
  const ticks = replay.setup.seats.map(() => replay.ticks);
  return { ...replay, logs: parseLogs(replay.logs, ticks, versionOf(stored)) };
}

// The file wraps the stored replay, so it shares its version, its migrations and its limits.

const FILE_FORMAT = 'ochimono-replay';

export const makeReplayFile = (replay: LabelledReplay): string =>
  `${makeJson({ format: FILE_FORMAT, ...makeStoredReplay(replay) })}\n`;

export const parseReplayFile = (text: string): LabelledReplay =>
  parseStoredReplay(withBytes(parseJsonFile(FILE_FORMAT, text)));
