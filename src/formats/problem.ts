type Limited =
  | 'size'
  | 'unpacked'
  | 'ticks'
  | 'actions'
  | 'text'
  | 'queue'
  | 'queues'
  | 'pages'
  | 'comment'
  | 'accents'
  | 'lines'
  | 'rounds'
  | 'pieces'
  | 'attacks'
  | 'name';

/** Why something from outside was refused. `words/problems.ts` puts each into words. */
export type Problem =
  | { code: 'unknownPage'; text: string }
  | { code: 'unknownGame'; text: string }
  | { code: 'unknownMode'; text: string }
  | { code: 'badNumber' | 'badDecimal'; name: string; text: string; min: number; max: number }
  | { code: 'badChoice'; name: string; text: string; values: readonly number[] }
  /** The mode lacks the option, or has it only with other choices. */
  | { code: 'needlessOption' | 'idleOption'; name: string }
  | { code: 'unknownLetter'; letter: string; allowed: string }
  | { code: 'raggedRows'; row: number; cells: number; expected: number }
  | { code: 'badWidth' | 'badHeight'; found: number; min: number; max: number }
  | { code: 'badQueue' | 'badPattern'; text: string }
  | { code: 'shortPattern'; needed: number }
  | { code: 'unevenPatterns'; text: string; found: number; expected: number }
  | { code: 'tooLarge'; what: Limited; limit: number }
  | { code: 'nothingToOpen' | 'nothingToEmbed' | 'mixedGames' | 'unknownAddress' | 'databaseLink' }
  | { code: 'unsupportedCell' | 'unclearEnd' | 'tooNested' }
  | { code: 'unknownGoal' | 'badDate'; text: string }
  /** `text` is the part of a link that makes no sense. */
  | { code: 'badLink'; text: string }
  /** A link was opened without its nuisance drops, or the blobs of its second hidden row. */
  | { code: 'dropLeftOut'; afterPairs: number }
  | { code: 'rowLeftOut'; count: number }
  /** A link was opened that has only some of its field's rows. */
  | { code: 'mayBeCut'; found: number; expected: number }
  /** A format cannot hold what was to be written in it. */
  | { code: 'unfitSize'; width: number; height: number }
  | { code: 'unfitHeight'; found: number; max: number }
  | { code: 'unfitGoal'; max: number }
  /** `where` is the path of the first value that is wrong. */
  | { code: 'damaged'; where: string }
  /** Well formed, but `name` is a mode, a preset or an option that this release does not have. */
  | { code: 'unsupported'; name: string }
  | { code: 'badJson' }
  /** A file of TETR.IO's cannot be opened, or found again. */
  | { code: 'notTetrio' | 'quickPlay' | 'oldMatch' | 'noSuchImport' | 'unfetchedImporter' }
  | { code: 'notDuel'; count: number }
  /** `name` is one of its options, and `text` the value. */
  | { code: 'unplayableRule'; name: string; text: string }
  /** Playing the round of the player `name` did not end as the file records. */
  | { code: 'otherTotal'; name: string; what: string; found: number; expected: number }
  | { code: 'otherField'; name: string }
  | { code: 'badServer' | 'insecureServer'; text: string }
  | { code: 'brokenPairingLink' | 'noPairingCode' | 'mistypedRecoveryCode' }
  | { code: 'brokenRoomLink' | 'endedRoom' | 'newerRoom' | 'noSuchRoom' }
  | {
      code:
        | 'cutShort'
        | 'otherKind'
        | 'newerVersion'
        | 'noSuchReplay'
        | 'noSuchMatch'
        | 'unfetchedReplay'
        | 'unreadStorage'
        | 'noPieces'
        | 'notPieces'
        | 'tooManyPieces'
        | 'cannotBuild'
        | 'noSuchMistake'
        | 'nothingToPlay'
        | 'badGoal';
    };

export class FormatError extends Error {
  constructor(readonly problem: Problem) {
    super(JSON.stringify(problem));
    this.name = 'FormatError';
  }

  /** Whether a later release could read what was refused, so that it must be left as it is. */
  get isUnsupported(): boolean {
    return this.problem.code === 'unsupported' || this.problem.code === 'newerVersion';
  }
}

/** What `parse` gives, or the FormatError that it throws. */
export function orRefusal<T>(parse: () => T): T | FormatError {
  try {
    return parse();
  } catch (error) {
    if (error instanceof FormatError) return error;
    throw error;
  }
}

export function checkLimit(what: Limited, found: number, limit: number): void {
  if (found > limit) throw new FormatError({ code: 'tooLarge', what, limit });
}

/** Enough of a stranger's text to recognise it by in a message. */
export const excerpt = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

export const damaged = (where: string) => new FormatError({ code: 'damaged', where });

export const unsupported = (name: string) =>
  new FormatError({ code: 'unsupported', name: excerpt(name) });
