import { formatEffect } from '#shared/battle/effect-cells';
import type { Profile } from '#shared/battle/model';
import { formatDicePair } from '#shared/dice';
import { FIELDS, labelOf, type Field } from '#shared/troops/fields';
import { writeBase, writeLength } from '#shared/troops/lengths';
import { csvOf } from '../tables/csv';

const cellsOf = (profile: Profile): Record<Field, string> => ({
  name: profile.name,
  type: profile.type,
  move: writeLength(profile.move),
  base: writeBase(profile.base),
  range: profile.range === null ? '' : writeLength(profile.range),
  vsI: formatDicePair(profile.attack.I),
  vsV: formatDicePair(profile.attack.V),
  vsW: formatDicePair(profile.attack.W),
  recovery: `d${profile.recovery}`,
  doubles: profile.doubles ? formatEffect(profile.doubles) : '',
  event: profile.event?.name ?? '',
  cards: profile.event?.trigger ?? '',
  effect: profile.event ? formatEffect(profile.event.effect) : '',
  silhouette: profile.silhouette,
  description: profile.description,
  picture: profile.picture ?? '',
});

export function troopsAsCsv(profiles: Profile[]): string {
  const fields = FIELDS.filter((field) => field !== 'picture' || profiles.some(({ picture }) => picture));
  const rows = profiles.map(cellsOf).map((cells) => fields.map((field) => cells[field]));
  return csvOf([fields.map(labelOf), ...rows]);
}
