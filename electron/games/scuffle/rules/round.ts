import { facesOf, kept } from '#shared/dice';
import type { DieAsk } from '#shared/game/asks';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import type { CommandOf } from '#shared/scuffle/commands';
import type { Hero, Scuffle, SituationRoll } from '#shared/scuffle/model';
import { OUTLOOK_NAMES, OUTLOOK_ROLLS, type Outlook, type Situation } from '#shared/scuffle/terms';
import { list } from '#shared/words';
import { roll } from '../../../engine/asking';
import { findHero, nameOf, standingHeroes } from './cast';
import { countDown } from './goals';
import { broken, missing } from './refusals';
import { emit, type Steps } from './steps';

const situationFor = (die: number): Situation =>
  die <= 2 ? 'pinned-down' : die <= 4 ? 'trading-blows' : 'in-the-clear';

export const rollOf = (scuffle: Scuffle, hero: string): SituationRoll | undefined =>
  scuffle.rolls.find((rolled) => rolled.hero === hero);

export function situationDice({ id, name }: Hero, outlook: Outlook): DieAsk[] {
  const die = (number: number, label: string): DieAsk => ({
    key: `situation-${number}-${id.slice(0, 180)}`,
    die: 6,
    label,
    who: id,
  });
  return outlook === 'evenly-matched'
    ? [die(1, `${name}’s d6`)]
    : [die(1, `${name}’s first d6`), die(2, `${name}’s second d6`)];
}

export function readRoll(hero: string, outlook: Outlook, faces: number[]): SituationRoll {
  const [first = 1, second = first] = faces;
  const die = kept(outlook === 'tight-spot' ? 'L' : 'H', [first, second]);
  return { hero, faces, kept: die, situation: situationFor(die) };
}

export function chancesOf(outlook: Outlook): Record<Situation, number> {
  const rolls = facesOf(6).flatMap((first) =>
    outlook === 'evenly-matched' ? [[first]] : facesOf(6).map((second) => [first, second]),
  );
  const chance = (situation: Situation): number =>
    rolls.filter((faces) => readRoll('', outlook, faces).situation === situation).length / rolls.length;
  return {
    'pinned-down': chance('pinned-down'),
    'trading-blows': chance('trading-blows'),
    'in-the-clear': chance('in-the-clear'),
  };
}

export function checkRound(scuffle: Scuffle): Refusal[] {
  if (scuffle.mode !== 'scuffle') return [invalidInput('wrong-phase', 'No rounds here', 'Only a scuffle has rounds.')];
  if (scuffle.waiting.length === 0) return [];
  const text = `A new round starts when every hero has been resolved. Still to go: ${list(scuffle.waiting.map((id) => nameOf(scuffle, id)))}.`;
  return [broken('wrong-phase', 'printed', `Round ${scuffle.round} is not over`, text, [])];
}

/** How's It Lookin': everyone who is standing rolls, and goes in order from the lowest die, ties in crew order. */
export function* startRound(scuffle: Scuffle, { outlook }: CommandOf<'round'>): Steps<Scuffle> {
  const heroes = standingHeroes(scuffle);
  const dice = heroes.flatMap((hero) => situationDice(hero, outlook));
  const faces =
    dice.length > 0 ? yield* roll(OUTLOOK_NAMES[outlook], `Each hero rolls ${OUTLOOK_ROLLS[outlook]}.`, dice) : [];
  const rolls = heroes.map(({ id }) =>
    readRoll(
      id,
      outlook,
      faces.filter((_, index) => dice[index]?.who === id),
    ),
  );
  if (scuffle.inRound) yield* endRound(scuffle);
  yield* emit({ is: 'round-began', round: scuffle.round + 1, outlook, rolls });
  return yield* emit({ is: 'lined-up', waiting: rolls.toSorted((a, b) => a.kept - b.kept).map(({ hero }) => hero) });
}

function* endRound(scuffle: Scuffle): Steps {
  yield* emit({ is: 'round-ended' });
  yield* countDown(scuffle, 1);
}

/** Follows every command: a hero who has fallen or left is skipped, and the round ends when nobody waits. */
export function* moveOn(scuffle: Scuffle): Steps {
  const standing = standingHeroes(scuffle).map(({ id }) => id);
  const waiting = scuffle.waiting.filter((id) => standing.includes(id));
  if (waiting.length < scuffle.waiting.length) yield* emit({ is: 'lined-up', waiting });
  if (scuffle.inRound && waiting.length === 0) yield* endRound(scuffle);
}

export function checkGoEarlier(scuffle: Scuffle, { hero }: CommandOf<'go-earlier'>): Refusal[] {
  if (!findHero(scuffle, hero)) return missing(false, hero);
  const ahead = scuffle.waiting[scuffle.waiting.indexOf(hero) - 1];
  const name = nameOf(scuffle, hero);
  if (!ahead) return [invalidInput('bad-choice', 'Nobody to pass', `Nobody is waiting ahead of ${name}.`, [hero])];
  const [mine = 0, theirs = 0] = [hero, ahead].map((id) => rollOf(scuffle, id)?.kept);
  if (mine <= theirs) return [];
  const text = `The lowest die goes first. ${name} rolled ${mine}, and ${nameOf(scuffle, ahead)} ${theirs}.`;
  return [broken('not-a-tie', 'printed', 'Not a tie', text, [hero, ahead])];
}

export function* goEarlier({ waiting }: Scuffle, { hero }: CommandOf<'go-earlier'>): Steps<Scuffle> {
  const place = waiting.indexOf(hero);
  return yield* emit({ is: 'lined-up', waiting: waiting.toSpliced(place, 1).toSpliced(place - 1, 0, hero) });
}
