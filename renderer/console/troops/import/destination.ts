// Turns the troops of a preview into rosters.
import type { ImportedTroop, TroopPreview } from '#shared/api/troops';
import type { Profile, Roster } from '#shared/battle/model';
import { USUAL_SILHOUETTE } from '#shared/battle/terms';
import type { Field } from '#shared/troops/fields';
import { UNNAMED_EVENT } from '#shared/troops/terms';
import { freeName } from '../roster-edits';

export const rostersByGroup = ({ name, troops }: TroopPreview): Roster[] =>
  [...new Set(troops.map(({ group }) => group))].map((group) => ({
    name: group === undefined || group === '' ? name : group,
    profiles: troops.filter((troop) => troop.group === group).map(({ profile }) => profile),
  }));

/** For one roster, where names must differ: namesakes of two factions become "Rifles (Empire)" and "Rifles (Rebels)". */
export function withDistinctNames(troops: ImportedTroop[]): ImportedTroop[] {
  const taken: { name: string }[] = [];
  return troops.map((troop) => {
    const { profile, group } = troop;
    const isShared = group && troops.some((other) => other !== troop && other.profile.name === profile.name);
    const name = freeName(isShared ? `${profile.name.slice(0, 110)} (${group})` : profile.name, taken);
    taken.push({ name });
    return name === profile.name ? troop : { ...troop, profile: { ...profile, name } };
  });
}

/** The imported troop, with its namesake's value for all that the table has no column for. */
function updated(earlier: Profile, { profile, fields }: ImportedTroop): Profile {
  const from = (...columns: Field[]): Profile => (columns.some((field) => fields.includes(field)) ? profile : earlier);
  const { event } = from('event', 'cards', 'effect');
  const keepsEventName = !fields.includes('event') && event?.name === UNNAMED_EVENT;
  const hadUsualLook = earlier.silhouette === USUAL_SILHOUETTE[earlier.type];
  return {
    ...profile,
    base: from('base').base,
    range: from('range').range,
    doubles: from('doubles').doubles,
    event: keepsEventName ? { ...event, name: earlier.event?.name ?? event.name } : event,
    description: from('description').description,
    silhouette: (hadUsualLook ? profile : from('silhouette')).silhouette,
    family: from('family').family,
    // An empty cell keeps the picture too, since a table cannot hold one.
    picture: profile.picture ?? earlier.picture,
  };
}

/** Only the imported troops, in their own order. */
export const replacing = (earlier: Profile[], incoming: ImportedTroop[]): Profile[] =>
  incoming.map((troop) => {
    const namesake = earlier.find(({ name }) => name === troop.profile.name);
    return namesake ? updated(namesake, troop) : troop.profile;
  });

/** A troop takes the place of its namesake, and the others go at the end. */
export function joining(earlier: Profile[], incoming: ImportedTroop[]): Profile[] {
  const all = [...earlier, ...replacing(earlier, incoming)];
  return [...new Map(all.map((troop) => [troop.name, troop])).values()];
}
