import { invalidInput, type Refusal } from '#shared/game/refusal';
import type { Change } from '#shared/scuffle/commands';
import { numberedIfRevealed } from '#shared/scuffle/groups';
import { veiledOpponents } from '#shared/scuffle/map/cover';
import { MOST_LISTED, type Scuffle } from '#shared/scuffle/model';
import {
  findCharacter,
  findFighter,
  findGoal,
  findHero,
  findNamed,
  findOpponent,
  findThreat,
  presentHeroes,
} from './cast';
import { setProgress } from './goals';
import { setGumption } from './gumption';
import { checkHasMap, hideTheCovered, setOut } from './map';
import { missing } from './refusals';
import { emit, type Steps } from './steps';

function checkAdding(scuffle: Scuffle, id: string, others: readonly { id: string }[]): Refusal[] {
  const taken =
    findNamed(scuffle, id) ?? (others === scuffle.heroes ? undefined : scuffle.heroes.find((hero) => hero.id === id));
  if (taken) return [invalidInput('bad-choice', 'Already here', `${taken.name} is in this scuffle already.`, [id])];
  const room = others.length < MOST_LISTED || others.some((other) => other.id === id);
  return room ? [] : [invalidInput('bad-choice', 'No more room', `A scuffle holds at most ${MOST_LISTED} of those.`)];
}

export function checkChange(scuffle: Scuffle, change: Change): Refusal[] {
  switch (change.do) {
    case 'add-hero':
      return checkAdding(scuffle, change.hero.id, scuffle.heroes);
    case 'add-opponent':
      return checkAdding(scuffle, change.opponent.id, scuffle.opponents);
    case 'add-threat':
      return checkAdding(scuffle, change.threat.id, scuffle.threats);
    case 'add-goal':
      return checkAdding(scuffle, change.goal.id, scuffle.goals);
    case 'add-character':
      return checkAdding(scuffle, change.character.id, scuffle.characters);
    case 'add-tag':
      return checkAdding(scuffle, change.tag.id, scuffle.tags);
    case 'edit-hero':
      return missing(findHero(scuffle, change.who), change.who);
    case 'edit-opponent':
      return missing(findOpponent(scuffle, change.who), change.who);
    case 'edit-threat':
      return missing(findThreat(scuffle, change.who), change.who);
    case 'edit-goal':
      return missing(findGoal(scuffle, change.who), change.who);
    case 'edit-character':
      return missing(findCharacter(scuffle, change.who), change.who);
    case 'remove':
      return missing(findNamed(scuffle, change.who), change.who);
    case 'place':
      return missing(findFighter(scuffle, change.who) ?? findCharacter(scuffle, change.who), change.who);
    case 'reveal':
    case 'cover':
    case 'size-markers':
      return checkHasMap(scuffle);
    default:
      return [];
  }
}

function withNumberedName(scuffle: Scuffle, change: Change): Change {
  if (change.do !== 'edit-opponent') return change;
  const opponent = findOpponent(scuffle, change.who);
  return opponent
    ? { ...change, changes: numberedIfRevealed(opponent, change.changes, veiledOpponents(scuffle)) }
    : change;
}

export function* makeChange(scuffle: Scuffle, change: Change): Steps<Scuffle> {
  if (change.do === 'set-map') yield* hideTheCovered(scuffle);
  let after = yield* emit({ is: 'changed', change: withNumberedName(scuffle, change) });
  for (const { id, gumption, max } of [...presentHeroes(after), ...after.opponents]) {
    // Someone who was on full Gumption stays so when the maximum is edited. Nobody is left above it.
    const was = findFighter(scuffle, id);
    const full = change.do.startsWith('edit-') && was !== undefined && was.gumption > 0 && was.gumption === was.max;
    after = yield* setGumption(after, { who: id, gumption: full ? max : gumption, reason: '' });
  }
  for (const { id, filled } of after.goals) after = yield* setProgress(after, id, filled);
  return yield* setOut(scuffle, after);
}
