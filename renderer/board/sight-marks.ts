import type { SightLine } from '#shared/battle/views';
import type { Mark } from './marks';

/** A clear line with its label, or a blocked one with what blocks it. Thin lines are drawn many at a time, so they have no label. */
export function sightMarks(
  { from, to, blocked }: SightLine,
  weight: 'thin' | 'normal' | 'heavy',
  label?: string,
): Mark[] {
  if (!blocked) return [{ kind: 'line', from, to, tone: 'go', weight, label }];
  if (weight === 'thin') return [{ kind: 'line', from, to: blocked.at, tone: 'refuse', weight }];
  return [
    { kind: 'line', from, to: blocked.at, tone: 'refuse', weight: 'normal' },
    { kind: 'line', from: blocked.at, to, tone: 'refuse', weight: 'thin' },
    { kind: 'piece', piece: blocked.piece },
    { kind: 'blocked', at: blocked.at, label: `${blocked.name} blocks sight` },
  ];
}
