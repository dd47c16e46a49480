import { faceOf } from '#shared/game/asks';
import type { Facing, Hero, Opponent, Scuffle, Turn } from '#shared/scuffle/model';
import { harmOf } from '#shared/scuffle/sheets';
import { isTakenOut, strikes, type Response } from '#shared/scuffle/terms';
import type { AttemptShown, HeroShown, OpponentShown, ScufflePublicView } from '#shared/scuffle/views';
import { nameOf, visibleOpponents, visibleThreats } from '../rules/cast';
import { readRoll, rollOf, situationDice } from '../rules/round';
import { recapOf, type ScuffleGame } from './history';
import { planOf } from './plan';
import { lineUpOf, markersOf } from './stage';

const seenName = (scuffle: Scuffle, facing: Facing): string | undefined =>
  [...visibleOpponents(scuffle), ...visibleThreats(scuffle)].find(({ id }) => id === facing?.id)?.name;

const seenHarm = (turn: Turn, scuffle: Scuffle): number =>
  seenName(scuffle, turn.facing) === undefined ? 0 : turn.harmDealt;

const DOING: Record<Response, [alone: string, against: string]> = {
  defend: ['defends', 'defends against'],
  counter: ['strikes back', 'strikes back at'],
  both: ['dodges and strikes', 'dodges and strikes'],
  act: ['makes a move', 'goes for'],
  check: ['has a go', 'takes on'],
};

function doing(scuffle: Scuffle, response: Response, { facing, spentOn }: Pick<Turn, 'facing' | 'spentOn'>): string {
  if (spentOn !== null && strikes(response)) return spentOn ? `is ${spentOn}` : 'tries something else';
  const name = seenName(scuffle, facing);
  return name === undefined ? DOING[response][0] : `${DOING[response][1]} ${name}`;
}

const whoIs = (scuffle: Scuffle, hero: string) => ({
  hero,
  name: nameOf(scuffle, hero),
  situation: rollOf(scuffle, hero)?.situation ?? null,
});

/** The dice show at once. Harm, Heat and the story wait for the referee's word, and are not sent. */
function attemptShown(game: ScuffleGame): AttemptShown | null {
  const plan = planOf(game);
  if (!plan) return null;
  const { command, response, difficulty, rolled, faces } = plan;
  return {
    ...whoIs(game.state, command.hero),
    doing: response && doing(game.state, response, command),
    difficulty,
    needed: game.state.ladder[difficulty],
    modifier: command.modifier,
    d20: faces[0] ?? null,
    d6: faces[1] ?? null,
    result: rolled && { success: rolled.result.success, twist: rolled.result.twist },
    offer: rolled?.outcome.offer ?? null,
    consequences: [],
  };
}

function turnShown(scuffle: Scuffle, turn: Turn): AttemptShown {
  const { hero, response, difficulty, needed, modifier, d20, d6, success, twist, harmTaken, story } = turn;
  const who = whoIs(scuffle, hero);
  const dealt = seenHarm(turn, scuffle);
  const consequences = [
    ...(harmTaken > 0 ? [`${who.name} takes ${harmTaken} Harm`] : []),
    ...(dealt > 0 ? [`${seenName(scuffle, turn.facing) ?? ''} takes ${dealt} Harm`] : []),
    ...(story ? [story] : []),
  ];
  const result = { success, twist };
  return {
    ...who,
    doing: doing(scuffle, response, turn),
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

function heroShown(game: ScuffleGame, hero: Hero, up: string | undefined): HeroShown {
  const { state: scuffle, underWay } = game;
  const { id, name, portrait, gumption, max, conditions } = hero;
  const sheet = { id, name, portrait, gumption, max, conditions, up: id === up };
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

function opponentShown(opponent: Opponent, faced: string | undefined): OpponentShown {
  const { id, name, portrait, gumption, max, traits, shown } = opponent;
  const figures =
    shown === 'figures' ? { gumption, max, harm: harmOf(opponent), traits: traits.map((trait) => trait.name) } : null;
  return { name, portrait, out: isTakenOut(opponent), faced: id === faced, figures };
}

/** A title is often made from the opponents' names, and must not give away one who has since been hidden or renamed. */
function titleShown({ state, timeline }: ScuffleGame, title: string): string {
  const seen = visibleOpponents(state).map(({ name }) => name);
  const withdrawn = visibleOpponents(timeline.start).filter(({ name }) => !seen.includes(name));
  return withdrawn.some(({ name }) => title.toLowerCase().includes(name.toLowerCase())) ? 'A scuffle' : title;
}

/** What the players are shown. It is built up from what may be seen, never cut down from the referee's view. */
export function publicView(game: ScuffleGame, title: string): ScufflePublicView {
  const scuffle = game.state;
  const command = game.underWay?.command;
  const rolling = command?.do === 'round';
  const attempt = attemptShown(game);
  const latest = rolling || attempt?.d20 ? undefined : scuffle.turns.at(-1);
  const heroes = rolling ? scuffle.heroes.filter(({ present }) => present) : lineUpOf(scuffle);
  return {
    kind: 'scuffle',
    title: titleShown(game, title),
    round: scuffle.mode === 'checks' ? null : scuffle.round + Number(rolling),
    outlook: rolling ? command.outlook : scuffle.outlook,
    rolling,
    heat: scuffle.heat,
    heroes: heroes.map((hero) => heroShown(game, hero, attempt?.hero)),
    opponents: visibleOpponents(scuffle).map((each) =>
      opponentShown(each, command?.do === 'resolve' ? command.facing?.id : undefined),
    ),
    threats: visibleThreats(scuffle).map(({ name, countdown }) => ({ name, countdown })),
    tags: scuffle.tags.map(({ name, twist }) => ({ name, twist })),
    backdrop: scuffle.backdrop,
    markers: scuffle.board ? markersOf(scuffle, false) : null,
    attempt,
    previous: latest ? turnShown(scuffle, latest) : null,
    ending:
      scuffle.ending === null ? null : { text: scuffle.ending, recap: recapOf(game, game.timeline.cursor, seenHarm) },
  };
}
