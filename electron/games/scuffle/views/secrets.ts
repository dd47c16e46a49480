import { isReferee } from '#shared/game/viewer';
import type { Change, ScuffleCommand } from '#shared/scuffle/commands';
import type { ScuffleEvent } from '#shared/scuffle/events';
import { isCovered } from '#shared/scuffle/map/cover';
import type { Opponent, Scuffle, Threat } from '#shared/scuffle/model';
import { hiding } from '#shared/scuffle/sheets';
import { SecretTracker, type Secrecy } from '../../../engine/secrets';
import { apply } from '../rules/apply';

export type Member = Opponent | Threat;

export const SECRECY = { figures: 0, name: 1, hidden: 2 } as const;

export const secrecyOf = (member: Member): Secrecy =>
  SECRECY['shown' in member ? member.shown : member.hidden ? 'hidden' : 'figures'];

export function hidingChange(member: Member, secrecy: Secrecy): Change {
  if (!('shown' in member)) return { do: 'edit-threat', who: member.id, changes: { hidden: true } };
  return {
    do: 'edit-opponent',
    who: member.id,
    changes: secrecy === SECRECY.name ? { shown: 'name' } : hiding(member),
  };
}

const CASTING: readonly Change['do'][] = ['add-opponent', 'add-threat', 'edit-opponent', 'edit-threat', 'remove'];
const COVERING: readonly Change['do'][] = ['place', 'set-map', 'reveal', 'cover'];

/** An opponent in a covered part of the map is as secret as a hidden one. */
const opponentsIn = (scuffle: Scuffle): Opponent[] =>
  scuffle.opponents.map((each) => (isCovered(scuffle, each.id) ? { ...each, ...hiding(each) } : each));

export const secretMembers = new SecretTracker<Scuffle, ScuffleCommand, ScuffleEvent, Member>({
  apply,
  membersOf: (scuffle) => [...opponentsIn(scuffle), ...scuffle.threats],
  changesMembers: (event) => event.is === 'changed' && [...CASTING, ...COVERING].includes(event.change.do),
  identityOf: (member) => `${'shown' in member ? 'opponent' : 'threat'} ${member.name}`,
  secrecyOf: (member, viewer) => (isReferee(viewer) ? 0 : secrecyOf(member)),
  hide(_, member, secrecy) {
    const change = hidingChange(member, secrecy);
    return { command: change, events: [{ is: 'changed', change }] };
  },
});
