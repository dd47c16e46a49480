// What the referee does to several opponents in one step.
import { invalidInput, type Refusal } from '#shared/game/refusal';
import type { Change, CommandOf } from '#shared/scuffle/commands';
import { changesForEach, isOnlyOneKnown, numberedIfRevealed } from '#shared/scuffle/groups';
import { numbersOnArrival, veiledOpponents } from '#shared/scuffle/map/cover';
import type { Opponent, Scuffle } from '#shared/scuffle/model';
import { apply } from './apply';
import { findOpponent } from './cast';
import { checkChange, makeChange } from './referee';
import { missing } from './refusals';
import { emit, type Steps } from './steps';

type GroupChange = CommandOf<'add-group' | 'edit-group' | 'remove-group'>;

function changesIn(scuffle: Scuffle, command: GroupChange): Change[] {
  switch (command.do) {
    case 'add-group':
      return command.opponents.map((opponent) => ({ do: 'add-opponent', opponent }));
    case 'edit-group':
      return changesForEach(command.members, command.changes, veiledOpponents(scuffle)).map((each) => ({
        do: 'edit-opponent',
        ...each,
      }));
    case 'remove-group':
      return [...new Set(command.members)].map((who) => ({ do: 'remove', who }));
  }
}

const strangers = (scuffle: Scuffle, members: readonly string[]): Refusal[] =>
  members.flatMap((id) => missing(findOpponent(scuffle, id), id));

export function checkGroup(scuffle: Scuffle, command: GroupChange): Refusal[] {
  if (command.do !== 'add-group') return strangers(scuffle, command.members);
  let state = scuffle;
  for (const change of changesIn(scuffle, command)) {
    const refusals = checkChange(state, change);
    if (refusals.length > 0) return refusals;
    state = apply(state, { is: 'changed', change });
  }
  return [];
}

export function* changeGroup(scuffle: Scuffle, command: GroupChange): Steps<Scuffle> {
  let after = scuffle;
  for (const change of changesIn(scuffle, command)) after = yield* makeChange(after, change);
  return after;
}

export function checkUnmask(scuffle: Scuffle, { members }: CommandOf<'unmask'>): Refusal[] {
  const plain = scuffle.opponents.filter(({ id, alias }) => members.includes(id) && !alias);
  return [
    ...strangers(scuffle, members),
    ...plain.map(({ id, name }) => invalidInput('bad-choice', 'No disguise', `${name} goes by no other name.`, [id])),
  ];
}

export function* unmask(scuffle: Scuffle, { members }: CommandOf<'unmask'>): Steps<Scuffle> {
  let after = scuffle;
  for (const opponent of scuffle.opponents.filter(({ id }) => members.includes(id))) {
    const { name = opponent.name } = numberedIfRevealed(opponent, { alias: null }, veiledOpponents(after));
    after = yield* emit({ is: 'unmasked', who: opponent.id, name, portrait: opponent.portrait });
  }
  return after;
}

/** When a step makes the rest of a kind secret, the one who is left loses the number that would tell of them. */
export function* unnumberTheLast(before: Scuffle, changed: Scuffle): Steps<Scuffle> {
  const [was, now] = [veiledOpponents(before), veiledOpponents(changed)];
  // Only what the players have just seen go counts. One who was secret already must make no difference.
  const hasVanished = ({ id, shown, alias }: Opponent): boolean =>
    was.some((old) => old.id === id && old.shown !== 'hidden' && (shown === 'hidden' || (!!alias && !old.alias)));
  if (!now.some(hasVanished)) return changed;
  const hadCompany = ({ id }: Opponent): boolean => was.some((each) => each.id === id && !isOnlyOneKnown(each, was));
  const last = now.filter((each) => each.shown !== 'hidden' && isOnlyOneKnown(each, now) && hadCompany(each));
  let after = changed;
  for (const numbered of numbersOnArrival(last, now))
    after = yield* emit({ is: 'changed', change: { do: 'edit-opponent', ...numbered } });
  return after;
}
