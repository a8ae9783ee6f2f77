import type { RangeWithDefault } from '../../engine/range.ts';
import { SPECS } from '../../engine/specs.ts';
import { parseWholeNumber } from '../number.ts';
import { FormatError } from '../problem.ts';
import type { ChainsLink } from './chains-link.ts';
import { damagedAt } from './digits.ts';
import { rowsOfCells, trimmedBoard } from './rows.ts';

const DIGITS = '0475681';
const CELLS = '.RGBYPO';

const parseSize = (query: URLSearchParams, name: string, range: RangeWithDefault): number =>
  parseWholeNumber(name, query.get(name) ?? String(range.initial), range);

/** `data` follows `/chainsim`. */
export function parseNexus(data: string): ChainsLink {
  if (/^\/chain\/|[?&]id=/.test(data)) throw new FormatError({ code: 'databaseLink' });
  const query = new URLSearchParams(data.split('?')[1]);
  const width = parseSize(query, 'w', SPECS.chains.widths);
  const height = parseSize(query, 'h', SPECS.chains.heights);
  const digits = query.get('chain');
  if (!digits) throw new FormatError({ code: 'cutShort' });
  if (/[23ABC]/.test(digits)) throw new FormatError({ code: 'unsupportedCell' });
  const cells = digits.replace(/./gsu, (digit) => {
    if (!DIGITS.includes(digit)) throw damagedAt(digit);
    return CELLS[DIGITS.indexOf(digit)];
  });
  const rows = rowsOfCells(cells, width, height);
  return { board: trimmedBoard('chains', { rows, height }), placements: [], goal: null };
}
