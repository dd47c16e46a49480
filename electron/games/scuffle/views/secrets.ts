import type { Entry } from '#shared/game/record';
import { isReferee, type Viewer } from '#shared/game/viewer';
import type { Change, ScuffleCommand } from '#shared/scuffle/commands';
import type { ScuffleEvent } from '#shared/scuffle/events';
import { isCovered, veiledOpponents } from '#shared/scuffle/map/cover';
import type { Alias, Character, Goal, Opponent, Scuffle, Threat } from '#shared/scuffle/model';
import { aliasCalled, hiding } from '#shared/scuffle/sheets';
import { SecretTracker, type Secrecy } from '../../../engine/secrets';
import type { Timeline } from '../../../engine/timeline';
import { apply } from '../rules/apply';

export type Member = Opponent | Threat | Goal | Character;

export const SECRECY = { figures: 0, name: 1, hidden: 2 } as const;

/** Anyone in a covered part of the map is as secret as a hidden one. */
export const membersOf = (scuffle: Scuffle): Member[] => [
  ...veiledOpponents(scuffle),
  ...scuffle.threats,
  ...scuffle.goals,
  ...scuffle.characters.map((each) => (isCovered(scuffle, each.id) ? { ...each, hidden: true } : each)),
];

export const secrecyOf = (member: Member): Secrecy =>
  SECRECY['shown' in member ? member.shown : member.hidden ? 'hidden' : 'figures'];

const kindOf = (member: Exclude<Member, Opponent>) =>
  'size' in member ? 'goal' : 'lines' in member ? 'character' : 'threat';

export function hidingChange(member: Member, secrecy: Secrecy): Change {
  if (!('shown' in member)) return { do: `edit-${kindOf(member)}`, who: member.id, changes: { hidden: true } };
  return {
    do: 'edit-opponent',
    who: member.id,
    changes: secrecy === SECRECY.name ? { shown: 'name' } : hiding(member),
  };
}

const CASTING = /^((add|edit)-(opponent|threat|goal|character)|remove)$/;
const COVERING: readonly Change['do'][] = ['place', 'set-map', 'reveal', 'cover'];

const changesMembers = (event: ScuffleEvent): boolean =>
  event.is === 'unmasked' || (event.is === 'changed' && CASTING.test(event.change.do));

const stepOf = (change: Change) => ({ command: change, events: [{ is: 'changed', change } as const] });

export const secretMembers = new SecretTracker<Scuffle, ScuffleCommand, ScuffleEvent, Member>({
  apply,
  membersOf,
  changesMembers: (event) => changesMembers(event) || (event.is === 'changed' && COVERING.includes(event.change.do)),
  identityOf: (member) => `${'shown' in member ? 'opponent' : kindOf(member)} ${member.name}`,
  secrecyOf: (member, viewer) => (isReferee(viewer) ? 0 : secrecyOf(member)),
  hide: (_, member, secrecy) => stepOf(hidingChange(member, secrecy)),
});

/** For one who left undisguised, if the namesake who came in disguise has since been renamed. */
const STRANGER = aliasCalled('A stranger');

/** What an opponent of an earlier step goes by now: its own latest alias, or that of the namesake who took its place. */
export function aliasNow({ id, name }: Opponent, disguised: readonly { forms: readonly Opponent[] }[]): Alias {
  const namesakes = disguised.filter(({ forms }) => forms.at(-1)?.alias && forms.some((form) => form.name === name));
  const found = namesakes.find(({ forms }) => forms[0]?.id === id) ?? namesakes[0];
  return found?.forms.at(-1)?.alias ?? STRANGER;
}

/** An opponent can be in disguise however much of it is shown, so disguises are followed by themselves. */
export const disguises = new SecretTracker<Scuffle, ScuffleCommand, ScuffleEvent, Opponent>({
  apply,
  membersOf: ({ opponents }) => opponents,
  changesMembers,
  identityOf: ({ name }) => name,
  secrecyOf: ({ alias }, viewer) => (alias && !isReferee(viewer) ? 1 : 0),
  hide: (_, opponent, _secrecy, _isLeaving, disguised) =>
    stepOf({ do: 'edit-opponent', who: opponent.id, changes: { alias: aliasNow(opponent, disguised) } }),
});

/** The entries up to a step, with what it takes to keep both those who are hidden now and those in disguise. */
export function concealedUpTo(
  step: number,
  viewer: Viewer,
  timeline: Timeline<Scuffle, ScuffleCommand, ScuffleEvent>,
): Entry<ScuffleCommand, ScuffleEvent>[] {
  const hidden = secretMembers.concealedUpTo(step, viewer, timeline);
  const disguised = disguises.concealedUpTo(step, viewer, timeline);
  const merged = hidden.map((entry, index) => {
    const more = index < step ? (disguised[index]?.events.filter((event) => !entry.events.includes(event)) ?? []) : [];
    return more.length > 0 ? { ...entry, events: [...more, ...entry.events] } : entry;
  });
  return [...merged, ...disguised.slice(step)];
}
