import type { Clear, GameEvent } from '../../engine/events.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { formatNumber } from '../format.ts';
import { translated } from '../language.ts';

const words = translated(
  {
    lines: ['', 'Single', 'Double', 'Triple', 'Quad'],
    spin: (lines: string) => `T-spin ${lines.toLowerCase()}`,
    mini: (lines: string) => `Mini T-spin ${lines.toLowerCase()}`,
    otherSpin: (piece: string, lines: string) => `${piece}-spin ${lines.toLowerCase()}`,
    ready: (links: number) => `${links} chain ready`,
    seconds: (count: string) => `+${count} s`,
    backToBack: 'Back-to-back',
    combo: (count: number) => `Combo ${count}`,
    chain: (links: number) => `${links} chain`,
    allClear: 'All clear',
    verdicts: { win: 'Round won', loss: 'Round lost', draw: 'Draw' },
    round: (round: number) => `Round ${round}`,
    level: (level: number) => `Level ${level}`,
  },
  {
    lines: ['', 'シングル', 'ダブル', 'トリプル', '4ライン消し'],
    spin: (lines) => `Tスピン${lines}`,
    mini: (lines) => `Tスピンミニ${lines}`,
    otherSpin: (piece, lines) => `${piece}スピン${lines}`,
    ready: (links) => `次は${links}連鎖`,
    seconds: (count) => `+${count}秒`,
    backToBack: 'Back-to-Back',
    combo: (count) => `${count} REN`,
    chain: (links) => `${links}連鎖`,
    allClear: '全消し',
    verdicts: { win: '勝ち', loss: '負け', draw: '引き分け' },
    round: (round) => `${round}本目`,
    level: (level) => `レベル ${level}`,
  },
);

function clearCaption(clear: Clear, points: number) {
  const { backToBack, combo } = clear;
  const t = words();
  const details = [
    backToBack && t.backToBack,
    combo > 0 && t.combo(combo),
    `+${formatNumber(points)}`,
  ];
  return { title: nameOf(clear), detail: details.filter(Boolean).join(' · ') };
}

/** An event in words, for the board and for screen readers. */
export function captionOf(event: GameEvent): { title: string; detail: string } | null {
  switch (event.type) {
    case 'clear':
      return clearCaption(event.clear, event.points);
    case 'link':
      return {
        title: words().chain(event.link.number),
        detail: `+${formatNumber(event.link.points)}`,
      };
    case 'preset':
      return {
        title: words().ready(event.links),
        detail:
          event.extraTicks > 0
            ? words().seconds(formatNumber(event.extraTicks / TICKS_PER_SECOND, 1))
            : '',
      };
    case 'allClear':
      return { title: words().allClear, detail: '' };
    case 'level':
      return { title: words().level(event.level), detail: '' };
    case 'verdict':
      return { title: words().verdicts[event.verdict], detail: '' };
    case 'ready':
      return { title: words().round(event.round), detail: '' };
    default:
      return null;
  }
}

/** As `nameOf`, for a move that may also have emptied the field. */
export function nameOfResult(result: Parameters<typeof nameOf>[0]): string {
  if (!result.allClear) return nameOf(result);
  return (result.links ?? 0) > 1 ? `${nameOf(result)} · ${words().allClear}` : words().allClear;
}

/** The name of a clear or a chain; empty if there is none. */
export function nameOf({
  lines = 0,
  spin = 'none',
  piece,
  links = 0,
}: Partial<Clear> & { links?: number }): string {
  const t = words();
  if (links > 0) return t.chain(links);
  if (piece) return t.otherSpin(piece, t.lines[lines]).trim();
  return spin === 'none'
    ? t.lines[lines]
    : t[spin === 'full' ? 'spin' : 'mini'](t.lines[lines]).trim();
}
