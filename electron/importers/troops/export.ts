import { formatEffect } from '#shared/battle/effect-cells';
import type { Profile } from '#shared/battle/model';
import { formatDicePair } from '#shared/dice';
import { isLength, labelOf, TROOP_FIELDS, type TroopField } from '#shared/troops/fields';
import { writeBase, writeLength } from '#shared/troops/lengths';
import { csvOf, type Figure } from '../tables/csv';

const cellsOf = (profile: Profile): Record<TroopField, string | Figure> => ({
  name: profile.name,
  type: profile.type,
  move: { figure: writeLength(profile.move) },
  base: { figure: writeBase(profile.base) },
  range: profile.range === null ? '' : { figure: writeLength(profile.range) },
  vsI: formatDicePair(profile.attack.I),
  vsV: formatDicePair(profile.attack.V),
  vsW: formatDicePair(profile.attack.W),
  recovery: `d${profile.recovery}`,
  doubles: profile.doubles ? formatEffect(profile.doubles) : '',
  event: profile.event?.name ?? '',
  // A spreadsheet with decimal commas would take the ranks "2,10" for the number 2.1.
  cards: profile.event?.trigger.replace(/^(\d+),(\d+)$/, '$1 or $2') ?? '',
  effect: profile.event ? formatEffect(profile.event.effect) : '',
  silhouette: profile.silhouette,
  family: profile.family ?? '',
  description: profile.description,
  picture: profile.picture ?? '',
});

export function troopsAsCsv(profiles: Profile[], locale: string): string {
  const isWanted = (field: TroopField): boolean =>
    (field !== 'picture' && field !== 'family') || profiles.some((profile) => profile[field]);
  const fields = TROOP_FIELDS.filter(isWanted);
  const header = fields.map((field) => (isLength(field) ? `${labelOf(field)} (cm)` : labelOf(field)));
  const rows = profiles.map(cellsOf).map((cells) => fields.map((field) => cells[field]));
  return csvOf([header, ...rows], locale);
}
