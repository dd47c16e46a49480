import type { GameMetadata } from '#shared/campaign/model';
import { faceOf } from '#shared/game/asks';
import { groupsOf, numberIn } from '#shared/scuffle/groups';
import type { Facing, Hero, Opponent, Scuffle, Turn } from '#shared/scuffle/model';
import { harmOf } from '#shared/scuffle/sheets';
import { furthers, isTakenOut, strikes, type Response } from '#shared/scuffle/terms';
import type { AttemptShown, HeroShown, OpponentShown, SceneShown, ScufflePublicView } from '#shared/scuffle/views';
import { findGoal, findHero, findOpponent, findSpeaker, nameOf } from '../rules/cast';
import { readRoll, rollOf, situationDice } from '../rules/round';
import { recapOf, type Attempt, type KnownScuffle } from './history';
import { boardShown, lineUpOf } from './stage';

const facedName = ({ opponents, threats }: Scuffle, facing: Facing): string | undefined =>
  [...opponents, ...threats].find(({ id }) => id === facing?.id)?.name;

const DOING: Record<Response, [alone: string, against: string]> = {
  defend: ['defends', 'defends against'],
  counter: ['strikes back', 'strikes back at'],
  both: ['dodges and strikes', 'dodges and strikes'],
  act: ['makes a move', 'goes for'],
  check: ['has a go', 'takes on'],
};

function doing(
  scuffle: Scuffle,
  response: Response,
  { facing, spentOn, goal }: Pick<Attempt, 'facing' | 'spentOn' | 'goal'>,
): string {
  const aim = furthers(response) ? findGoal(scuffle, goal) : undefined;
  if (aim) return `works on “${aim.name}”`;
  if (spentOn !== null && strikes(response)) return spentOn ? `is ${spentOn}` : 'tries something else';
  const name = facedName(scuffle, facing);
  return name === undefined ? DOING[response][0] : `${DOING[response][1]} ${name}`;
}

const whoIs = (scuffle: Scuffle, hero: string) => ({
  hero,
  name: nameOf(scuffle, hero),
  situation: rollOf(scuffle, hero)?.situation ?? null,
});

/** The dice show at once. Harm, Heat and the story wait for the referee's word, and are not sent. */
function attemptShown(scuffle: Scuffle, attempt: Attempt): AttemptShown {
  const { hero, response, difficulty, modifier, d20, d6, result, offer } = attempt;
  return {
    ...whoIs(scuffle, hero),
    doing: response && doing(scuffle, response, attempt),
    difficulty,
    needed: scuffle.ladder[difficulty],
    modifier,
    d20,
    d6,
    result,
    offer,
    consequences: [],
  };
}

export function turnShown(scuffle: Scuffle, turn: Turn): AttemptShown {
  const { hero, response, difficulty, needed, modifier, d20, d6, success, twist, harmTaken, story } = turn;
  const who = whoIs(scuffle, hero);
  const dealt = turn.facing ? turn.harmDealt : 0;
  const goal = findGoal(scuffle, turn.towards?.goal);
  const consequences = [
    ...(harmTaken > 0 ? [`${who.name} takes ${harmTaken} Harm`] : []),
    ...(dealt > 0 ? [`${facedName(scuffle, turn.facing) ?? ''} takes ${dealt} Harm`] : []),
    ...(goal && turn.towards?.progress ? [`Goal now at ${goal.filled} of ${goal.size}`] : []),
    ...(story ? [story] : []),
  ];
  const result = { success, twist };
  return {
    ...who,
    doing: doing(scuffle, response, { ...turn, goal: goal?.id ?? null }),
    difficulty,
    needed,
    modifier,
    d20,
    d6,
    result,
    offer: null,
    consequences,
  };
}

function heroShown({ state: scuffle, underWay }: KnownScuffle, hero: Hero, up: string | undefined): HeroShown {
  const { id, name, portrait, gumption, max, conditions } = hero;
  const sheet = {
    id,
    name,
    portrait,
    gumption,
    max,
    conditions,
    up: id === up,
    speaking: up === undefined && scuffle.speaking?.who === id,
  };
  if (underWay?.command.do !== 'round') {
    const { faces = [], kept = null, situation = null } = (scuffle.inRound ? rollOf(scuffle, id) : undefined) ?? {};
    return {
      ...sheet,
      faces,
      kept,
      situation,
      done: scuffle.inRound && scuffle.turns.some((turn) => turn.hero === id),
    };
  }
  const { outlook } = underWay.command;
  const faces = isTakenOut(hero) ? [] : situationDice(hero, outlook).map((die) => faceOf(underWay.answers, die));
  const rolled = faces.length > 0 && faces.every((face) => face !== null) ? readRoll(id, outlook, faces) : null;
  return { ...sheet, faces, kept: rolled?.kept ?? null, situation: rolled?.situation ?? null, done: false };
}

function opponentShown(opponent: Opponent, faced: string | undefined): Omit<OpponentShown, 'group' | 'was'> {
  const { id, name, portrait, gumption, max, traits, shown } = opponent;
  const figures =
    shown === 'figures' ? { gumption, max, harm: harmOf(opponent), traits: traits.map((trait) => trait.name) } : null;
  return { name, portrait, out: isTakenOut(opponent), faced: id === faced, figures };
}

/** The names that those went by who were unmasked in the last step that the players know of. */
function justUnmasked({ back }: KnownScuffle): Map<string, string | undefined> {
  const [moment] = back();
  const unmasked = moment?.entry.events.filter((event) => event.is === 'unmasked') ?? [];
  return new Map(unmasked.map(({ who }) => [who, moment && findOpponent(moment.before, who)?.name]));
}

/** Those of a group come together. */
function opponentsShown(known: KnownScuffle, faced: string | undefined): OpponentShown[] {
  const unmasked = justUnmasked(known);
  return groupsOf(known.state.opponents).flatMap((group, place) =>
    group.members.map((member) => ({
      ...opponentShown(member, faced),
      group: group.members.length > 1 ? { place, name: group.name, number: numberIn(group, member) } : null,
      was: unmasked.get(member.id) ?? null,
    })),
  );
}

function sceneShown(scuffle: Scuffle): SceneShown {
  const { who = '', words = '' } = scuffle.speaking ?? {};
  const speaker = findSpeaker(scuffle, who);
  const hero = findHero(scuffle, who) !== undefined;
  return {
    characters: scuffle.characters.map(({ id, name, portrait }) => ({ name, portrait, speaking: id === who })),
    speech: speaker ? { name: speaker.name, portrait: speaker.portrait, hero, words } : null,
  };
}

/** What the TV draws. */
export function tvView(known: KnownScuffle, { title }: Pick<GameMetadata, 'title'>): ScufflePublicView {
  const { state: scuffle } = known;
  const command = known.underWay?.command;
  const rolling = command?.do === 'round';
  const attempt = known.attempt();
  const latest = rolling || attempt?.d20 ? undefined : scuffle.turns.at(-1);
  const heroes = rolling ? scuffle.heroes.filter(({ present }) => present) : lineUpOf(scuffle);
  return {
    kind: 'scuffle',
    title: known.titleFor(title),
    scene: scuffle.mode === 'scene' ? sceneShown(scuffle) : null,
    round: scuffle.mode === 'scuffle' ? scuffle.round + Number(rolling) : null,
    outlook: rolling ? command.outlook : scuffle.outlook,
    rolling,
    heat: scuffle.heat,
    heroes: heroes.map((hero) => heroShown(known, hero, attempt?.hero)),
    opponents: opponentsShown(known, attempt?.facing?.id),
    threats: scuffle.threats.map(({ name, countdown }) => ({ name, countdown })),
    goals: scuffle.goals.map(({ id, name, filled, size }) => ({
      name,
      filled,
      size,
      tried: id === attempt?.goal && attempt.response !== 'defend',
    })),
    tags: scuffle.tags.map(({ name, twist }) => ({ name, twist })),
    backdrop: scuffle.backdrop,
    ...boardShown(scuffle),
    attempt: attempt && attemptShown(scuffle, attempt),
    previous: latest ? turnShown(scuffle, latest) : null,
    ending: scuffle.ending === null ? null : { text: scuffle.ending, recap: recapOf(known) },
  };
}
