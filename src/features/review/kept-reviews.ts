// What a search has found is kept on this device, so that a review opens at once the next time.
import * as v from 'valibot';
import type { Placement } from '../../bots/bot.ts';
import type { Line } from '../../bots/hints/line.ts';
import type { Blow, KeyMoment, Review, Verdict } from '../../bots/review/findings.ts';
import type { Block } from '../../engine/field.ts';
import { SPINS } from '../../engine/lines/piece.ts';
import { GAUGES } from '../../engine/mark.ts';
import { FormatError, orRefusal } from '../../formats/problem.ts';
import { MarkSchema, ResultSchema } from '../../formats/stored/mark.ts';
import { counts, CountSchema, exactly, known, storedFormat } from '../../formats/stored/schema.ts';
import { orUnread } from '../../storage/errors.ts';
import { Collection } from '../../storage/store/collection.ts';
import { LOCAL } from '../../storage/store/layout.ts';
import { write } from '../../storage/store/writing.ts';

const MOST_KEPT = 50;

const PlacementSchema = exactly<Placement>({
  hold: v.boolean(),
  blocks: v.array(exactly<Block>({ ...counts('x', 'y'), kind: v.string() })),
  spin: v.picklist(SPINS),
});

const LineSchema = exactly<Line>({
  ...counts('tuckAt', 'forecast'),
  moves: v.array(PlacementSchema),
  result: ResultSchema,
});

const BlowSchema = exactly<Blow>({
  ...counts('amount', 'links', 'moves', 'room', 'answer', 'ready'),
  isOwn: v.boolean(),
});

const REVIEW = storedFormat(
  exactly<Review>({
    gauge: known(GAUGES),
    accuracy: CountSchema,
    verdicts: v.array(
      exactly<Verdict>({
        ...counts('number', 'value'),
        mark: v.optional(MarkSchema),
        line: v.optional(LineSchema),
      }),
    ),
    moments: v.array(exactly<KeyMoment>({ number: CountSchema, blow: v.optional(BlowSchema) })),
    drill: v.string(),
  }),
  [],
);

/** By topic. */
const reviews = new Collection(`${LOCAL}review/`, REVIEW.parse, REVIEW.make);

/** One that cannot be read is no loss, and is not reported: a new search replaces it. */
export async function keptReview(topic: string): Promise<Review | undefined> {
  const [change] = (await orUnread(reviews.changesTo([topic]))) ?? [];
  const review = orRefusal(() => reviews.parse(change?.value));
  return review instanceof FormatError ? undefined : review;
}

export async function keepReview(topic: string, review: Review): Promise<void> {
  await reviews.put(topic, review);
  const old = (await orUnread(reviews.versions()))?.slice(MOST_KEPT) ?? [];
  await write(old.map((version) => reviews.removal(version)));
}
