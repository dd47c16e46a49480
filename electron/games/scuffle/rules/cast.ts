import { isOutOfSight } from '#shared/scuffle/map/cover';
import type { Character, Facing, Goal, Hero, Opponent, Scuffle, Threat } from '#shared/scuffle/model';
import { isTakenOut } from '#shared/scuffle/terms';
import { isolate } from '#shared/words';

const withId = <T extends { id: string }>(items: readonly T[], id: string | undefined): T | undefined =>
  items.find((item) => item.id === id);

export const presentHeroes = (scuffle: Scuffle): Hero[] => scuffle.heroes.filter(({ present }) => present);
export const standingHeroes = (scuffle: Scuffle): Hero[] => presentHeroes(scuffle).filter((hero) => !isTakenOut(hero));

export const findHero = (scuffle: Scuffle, id: string): Hero | undefined => withId(presentHeroes(scuffle), id);
export const findOpponent = (scuffle: Scuffle, id: string): Opponent | undefined => withId(scuffle.opponents, id);
export const findThreat = (scuffle: Scuffle, id: string): Threat | undefined => withId(scuffle.threats, id);
export const findGoal = (scuffle: Scuffle, id: string | null | undefined): Goal | undefined =>
  withId(scuffle.goals, id ?? undefined);
export const findCharacter = (scuffle: Scuffle, id: string): Character | undefined => withId(scuffle.characters, id);

export const findSpeaker = (scuffle: Scuffle, id: string): Hero | Character | undefined =>
  findHero(scuffle, id) ?? findCharacter(scuffle, id);

/** A hero or an opponent: anyone with Gumption. */
export const findFighter = (scuffle: Scuffle, id: string): Hero | Opponent | undefined =>
  findHero(scuffle, id) ?? findOpponent(scuffle, id);

/** Anything on the scene that has a name. */
export const findNamed = (scuffle: Scuffle, id: string): { name: string } | undefined =>
  findFighter(scuffle, id) ??
  findThreat(scuffle, id) ??
  findGoal(scuffle, id) ??
  findCharacter(scuffle, id) ??
  withId(scuffle.tags, id);

export const nameOf = (scuffle: Scuffle, id: string): string =>
  isolate((findNamed(scuffle, id) ?? withId(scuffle.heroes, id))?.name ?? 'Someone');

/** For ids that `check` has passed. */
export function heroOf(scuffle: Scuffle, id: string): Hero {
  const hero = withId(scuffle.heroes, id);
  if (!hero) throw new Error(`The scuffle has no hero "${id}".`);
  return hero;
}

export const facedOpponent = (scuffle: Scuffle, facing: Facing): Opponent | undefined =>
  facing?.kind === 'opponent' ? findOpponent(scuffle, facing.id) : undefined;

export const facedThreat = (scuffle: Scuffle, facing: Facing): Threat | undefined =>
  facing?.kind === 'threat' ? findThreat(scuffle, facing.id) : undefined;

export const visibleOpponents = (scuffle: Scuffle): Opponent[] =>
  scuffle.opponents.filter((opponent) => !isOutOfSight(scuffle, opponent));
export const visibleThreats = (scuffle: Scuffle): Threat[] => scuffle.threats.filter(({ hidden }) => !hidden);
