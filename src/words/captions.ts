import type { Clear, GameEvent } from '../engine/events.ts';
import type { Setup } from '../engine/setup.ts';
import { TICKS_PER_SECOND } from '../engine/time.ts';
import type { Outcome } from '../engine/well.ts';
import { formatNumber } from './format.ts';
import { t } from './translate.ts';

function clearCaption(clear: Clear, points: number) {
  const { backToBack, combo } = clear;
  const details = [
    backToBack && t('captions.backToBack'),
    combo > 0 && t('captions.combo', { count: combo }),
    points > 0 && `+${formatNumber(points)}`,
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
        title: t('captions.chain', { links: event.link.number }),
        detail: `+${formatNumber(event.link.points)}`,
      };
    case 'preset':
      return {
        title: t('captions.ready', { links: event.links }),
        detail:
          event.extraTicks > 0
            ? t('captions.seconds', { count: formatNumber(event.extraTicks / TICKS_PER_SECOND, 1) })
            : '',
      };
    case 'allClear':
      return { title: t('captions.allClear'), detail: '' };
    case 'level':
      return { title: t('captions.level', { level: event.level }), detail: '' };
    case 'grade':
      return { title: t('captions.grade', { grade: event.grade }), detail: '' };
    case 'verdict':
      return { title: t(`captions.verdicts.${event.verdict}`), detail: '' };
    case 'ready':
      return { title: t('captions.round', { round: event.round }), detail: '' };
    default:
      return null;
  }
}

/** As `nameOf`, for a move that may also have emptied the field. */
export function nameOfResult(result: Parameters<typeof nameOf>[0]): string {
  if (!result.allClear) return nameOf(result);
  return (result.links ?? 0) > 1
    ? `${nameOf(result)} · ${t('captions.allClear')}`
    : t('captions.allClear');
}

/** The name of a clear or a chain; empty if there is none. */
export function nameOf({
  lines = 0,
  spin = 'none',
  piece,
  links = 0,
}: Partial<Clear> & { links?: number }): string {
  if (links > 0) return t('captions.chain', { links });
  if (piece) return t('captions.otherSpin', { piece, lines });
  if (spin === 'none') return t('captions.lines', { lines });
  return t(spin === 'full' ? 'captions.spin' : 'captions.mini', { lines });
}

export function describeOutcome({ end }: Setup, outcome: Outcome): string {
  if (end.kind === 'combo' && outcome === 'finished') return t('outcomes.comboBroken');
  return t(`outcomes.${end.kind === 'rounds' ? 'match' : 'solo'}.${outcome}`);
}
