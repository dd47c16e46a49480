import type { OpponentShown } from '#shared/scuffle/views';

/** One opponent, or a group with its `members`. */
export interface Card extends Omit<OpponentShown, 'group'> {
  members: OpponentShown[];
}

/** A group is faced if any member is, and out when all are. */
export const cardsOf = (opponents: readonly OpponentShown[]): Card[] =>
  opponents.flatMap((opponent) => {
    const { group } = opponent;
    if (!group) return { ...opponent, members: [] };
    const members = opponents.filter((each) => each.group?.place === group.place);
    if (members[0] !== opponent) return [];
    const [faced, out] = [members.some((each) => each.faced), members.every((each) => each.out)];
    const was = members.find((each) => each.was !== null)?.was ?? null;
    return { ...opponent, name: group.name, faced, out, was, members };
  });
