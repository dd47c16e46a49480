// Opponents of a kind are numbered, and shown as a group. Nothing is saved of a group: its members are simply alike.
import { freeName } from '../names';
import type { Alias, Opponent, OpponentSheet } from './model';

type Named = Pick<OpponentSheet, 'name' | 'alias'>;

export interface Group<Member> {
  /** The members' name, less their numbers. */
  name: string;
  members: [Member, ...Member[]];
}

const NUMBER = / \d+$/;

/** The name and face that the players know. */
export const seenAs = ({ name, portrait, alias }: OpponentSheet): Alias => alias ?? { name, portrait };

/** A hidden namesake is not counted, nor a true name, or a number would give it away. */
const namesInSight = (opponents: readonly Opponent[]): Set<string> =>
  new Set(opponents.filter(({ shown }) => shown !== 'hidden').map((each) => seenAs(each).name));

/** Takes the name, or else the first numbered one that is free. */
function claim(wanted: string, taken: Set<string>): string {
  // The one after "Goon 2" is "Goon 3", but "Unit 7" is a name of its own unless there is a "Unit".
  const unnumbered = wanted.replace(NUMBER, '');
  const name = freeName(wanted, taken, taken.has(unnumbered) ? unnumbered : wanted);
  taken.add(name);
  return name;
}

/** Names one opponent after another, so that the players know none of them by the name of another. */
export function numbering(others: readonly Opponent[]): (sheet: Named) => Named {
  const [inSight, secret] = [namesInSight(others), new Set<string>()];
  return ({ name, alias }) =>
    alias
      ? { name: claim(name, secret), alias: { ...alias, name: claim(alias.name, inSight) } }
      : { name: claim(name, inSight) };
}

/** "Goon" for "Goon 2", but "Unit 7" for itself beside "Unit 7 2". */
const stemOf = (name: string, names: readonly string[]): string =>
  names.some((other) => other !== name && other.replace(NUMBER, '') === name) ? name : name.replace(NUMBER, '');

/** One of a kind comes into sight with the next number, since its own would tell of those who are still secret. */
function nameOnArrival(name: string, names: readonly string[], inSight: Set<string>): string {
  const stem = stemOf(name, names);
  const isOfAKind = names.filter((other) => stemOf(other, names) === stem).length > 1;
  return claim(isOfAKind ? stem : name, inSight);
}

/** The changes, with a new number if they bring a hidden opponent, or a true name, into sight. */
export function numberedIfRevealed(
  opponent: Opponent,
  changes: Partial<OpponentSheet>,
  opponents: readonly Opponent[],
): Partial<OpponentSheet> {
  const after = { ...opponent, ...changes };
  const isRevealed = opponent.shown === 'hidden' || (opponent.alias && !after.alias);
  if (!isRevealed || after.shown === 'hidden') return changes;
  const others = opponents.filter(({ id }) => id !== opponent.id);
  const names = [...others, after].map((each) => (after.alias ? seenAs(each) : each).name);
  const wanted = seenAs(after).name;
  const name = nameOnArrival(wanted, names, namesInSight(others));
  if (name === wanted) return changes;
  return after.alias ? { ...changes, alias: { ...after.alias, name } } : { ...changes, name };
}

/** Those in sight who are of a kind with one who is not: one who is hidden, or in disguise. */
export const kinOfSecrets = (opponents: readonly Opponent[]): Opponent[] =>
  opponents.filter((one) => {
    const nameOf = (each: Opponent): string => (one.alias ? seenAs(each) : each).name;
    const names = opponents.map(nameOf);
    const stem = stemOf(nameOf(one), names);
    const isSecret = (other: Opponent): boolean => other.shown === 'hidden' || (!one.alias && !!other.alias);
    return !isSecret(one) && opponents.some((other) => isSecret(other) && stemOf(nameOf(other), names) === stem);
  });

/** Whether the players know no other of its kind. */
export function isOnlyOneKnown(one: Opponent, opponents: readonly Opponent[]): boolean {
  const names = opponents.map((each) => seenAs(each).name);
  const stem = stemOf(seenAs(one).name, names);
  return [...namesInSight(opponents)].filter((name) => stemOf(name, names) === stem).length === 1;
}

/** The same changes for each member of a group, with a new name or alias numbered through them. */
export function changesForEach(
  members: readonly string[],
  changes: Partial<OpponentSheet>,
  opponents: readonly Opponent[],
): { who: string; changes: Partial<OpponentSheet> }[] {
  const numbered = numbering(opponents.filter(({ id }) => !members.includes(id)));
  return opponents
    .filter(({ id }) => members.includes(id))
    .map((member) => {
      const { name, alias } = numbered({ ...member, ...changes });
      const names = { ...(changes.name !== undefined && { name }), ...(changes.alias && { alias }) };
      return { who: member.id, changes: { ...changes, ...names } };
    });
}

/** In the order of their first members. One who is like no other is a group of one. */
export function groupsOf(opponents: readonly Opponent[]): Group<Opponent>[] {
  const names = opponents.map(({ name }) => name);
  const aliases = opponents.map((each) => seenAs(each).name);
  const groups = new Map<string, Group<Opponent>>();
  for (const opponent of opponents) {
    const { portrait, alias, max, harm, traits, shown, revealsAs = 'figures' } = opponent;
    const name = stemOf(opponent.name, names);
    const disguise = alias ? [stemOf(alias.name, aliases), alias.portrait] : null;
    const kind = JSON.stringify([name, portrait, disguise, max, harm, traits, shown === 'hidden' ? revealsAs : shown]);
    const group = groups.get(kind);
    if (group) groups.set(kind, { name, members: [...group.members, opponent] });
    else groups.set(kind, { name: opponent.name, members: [opponent] });
  }
  return [...groups.values()];
}

/** What a group's members have in common. It is in sight, and standing, while any of them is. */
export function sheetOfGroup({ name, members }: Group<Opponent>): Opponent {
  if (members.length === 1) return members[0];
  const { alias, ...seen } = members.find(({ shown }) => shown !== 'hidden') ?? members[0];
  const aliases = members.map((each) => seenAs(each).name);
  return {
    ...seen,
    name,
    gumption: Math.max(...members.map(({ gumption }) => gumption)),
    ...(alias && { alias: { ...alias, name: stemOf(alias.name, aliases) } }),
  };
}

/** What tells a member from the rest of its group. The first has no number in its name. */
export const numberIn = (group: { name: string }, { name }: { name: string }): string =>
  name.slice(group.name.length).trim() || '1';
