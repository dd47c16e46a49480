// The steps on which a scuffle turned. They are found in what the viewer knows, and in nothing else.
import { MOST_TURNING_POINTS, weightiest, type TurningPoint } from '#shared/campaign/journal';
import { seenAs } from '#shared/scuffle/groups';
import type { Hero, Opponent, Scuffle, Turn } from '#shared/scuffle/model';
import { isReached, isTakenOut } from '#shared/scuffle/terms';
import { capitalise, isolate, sentence } from '#shared/words';
import { findFighter, findGoal, findThreat, nameOf } from '../rules/cast';
import type { KnownScuffle, ScuffleMoment } from './history';

const WEIGHTS = {
  goal: 110,
  victory: 100,
  fall: 90,
  timeUp: 80,
  unmasking: 75,
  rally: 70,
  arrival: 50,
  twist: 40,
  twenty: 30,
};

interface Deed {
  text: string;
  weight: number;
  who?: Hero | Opponent;
}

function falls({ before, after }: ScuffleMoment, turn: Turn | undefined): Deed[] {
  return [...after.opponents, ...after.heroes].flatMap((who) => {
    const was = findFighter(before, who.id);
    const name = isolate(who.name);
    if (!was || isTakenOut(was) === isTakenOut(who)) return [];
    if (!isTakenOut(who)) return { text: `${name} got back in`, weight: WEIGHTS.rally, who };
    const by = turn?.facing?.id === who.id ? turn.hero : turn?.hero === who.id ? turn.facing?.id : undefined;
    const other = by === undefined ? undefined : findFighter(before, by);
    const text = other ? `${isolate(other.name)} took out ${name}` : `${name} was Taken Out`;
    return { text, weight: after.heroes.some(({ id }) => id === who.id) ? WEIGHTS.fall : WEIGHTS.victory, who };
  });
}

function luck(scuffle: Scuffle, { hero, twist, story, d20, success }: Turn): Deed[] {
  const [name, who] = [nameOf(scuffle, hero), findFighter(scuffle, hero)];
  if (twist && story)
    return [{ text: `A ${capitalise(twist)} for ${name}: ${isolate(story)}`, weight: WEIGHTS.twist, who }];
  return d20 === 20 && success ? [{ text: `${name} rolled a 20`, weight: WEIGHTS.twenty, who }] : [];
}

function discoveries({ entry, before, after }: ScuffleMoment): Deed[] {
  return entry.events.flatMap((event): Deed[] => {
    if (event.is === 'unmasked') {
      const [was, who] = [findFighter(before, event.who), findFighter(after, event.who)];
      const alias = was && ('shown' in was ? seenAs(was).name : was.name);
      return alias
        ? [{ text: `${isolate(alias)} was really ${isolate(event.name)}`, weight: WEIGHTS.unmasking, who }]
        : [];
    }
    const goal = event.is === 'progressed' && findGoal(after, event.goal);
    return goal && isReached(goal) ? [{ text: `Done: ${isolate(goal.name)}`, weight: WEIGHTS.goal }] : [];
  });
}

function deedsIn(moment: ScuffleMoment): Deed[] {
  const { entry, before, after } = moment;
  // Catching up with the campaign is no part of this scuffle's story.
  if (entry.command.do === 'catch-up') return [];
  const turn = entry.events.find((event) => event.is === 'turn-taken')?.turn;
  const newcomers = before.round > 0 ? after.opponents.filter(({ id }) => !findFighter(before, id)) : [];
  const expired = entry.events.flatMap((event) =>
    event.is === 'counted-down' && event.left === 0 ? (findThreat(before, event.threat) ?? []) : [],
  );
  return [
    ...falls(moment, turn),
    ...discoveries(moment),
    ...(turn ? luck(before, turn) : []),
    ...newcomers.map((who) => ({ text: `${isolate(who.name)} joined the fight`, weight: WEIGHTS.arrival, who })),
    ...expired.map(({ name }) => ({ text: `Time ran out: ${isolate(name)}`, weight: WEIGHTS.timeUp })),
  ];
}

export function turningPointsOf({ back }: KnownScuffle): TurningPoint[] {
  const found = [...back()].reverse().flatMap((moment) =>
    deedsIn(moment).map(({ text, weight, who }) => ({
      when: moment.before.round > 0 ? `Round ${moment.before.round}` : '',
      text: sentence(text),
      weight,
      ...(who && { face: { name: who.name, portrait: who.portrait, out: isTakenOut(who) } }),
    })),
  );
  return weightiest(found, MOST_TURNING_POINTS);
}
