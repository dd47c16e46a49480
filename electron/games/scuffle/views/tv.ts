import type { GameMetadata } from '#shared/campaign/model';
import { faceOf } from '#shared/game/asks';
import type { Facing, Hero, Opponent, Scuffle, Turn } from '#shared/scuffle/model';
import { harmOf } from '#shared/scuffle/sheets';
import { isTakenOut, strikes, type Response } from '#shared/scuffle/terms';
import type { AttemptShown, HeroShown, OpponentShown, ScufflePublicView } from '#shared/scuffle/views';
import { nameOf } from '../rules/cast';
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

function doing(scuffle: Scuffle, response: Response, { facing, spentOn }: Pick<Turn, 'facing' | 'spentOn'>): string {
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

function turnShown(scuffle: Scuffle, turn: Turn): AttemptShown {
  const { hero, response, difficulty, needed, modifier, d20, d6, success, twist, harmTaken, story } = turn;
  const who = whoIs(scuffle, hero);
  const dealt = turn.facing ? turn.harmDealt : 0;
  const consequences = [
    ...(harmTaken > 0 ? [`${who.name} takes ${harmTaken} Harm`] : []),
    ...(dealt > 0 ? [`${facedName(scuffle, turn.facing) ?? ''} takes ${dealt} Harm`] : []),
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

function heroShown({ state: scuffle, underWay }: KnownScuffle, hero: Hero, up: string | undefined): HeroShown {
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
    round: scuffle.mode === 'checks' ? null : scuffle.round + Number(rolling),
    outlook: rolling ? command.outlook : scuffle.outlook,
    rolling,
    heat: scuffle.heat,
    heroes: heroes.map((hero) => heroShown(known, hero, attempt?.hero)),
    opponents: scuffle.opponents.map((each) => opponentShown(each, attempt?.facing?.id)),
    threats: scuffle.threats.map(({ name, countdown }) => ({ name, countdown })),
    tags: scuffle.tags.map(({ name, twist }) => ({ name, twist })),
    backdrop: scuffle.backdrop,
    ...boardShown(scuffle),
    attempt: attempt && attemptShown(scuffle, attempt),
    previous: latest ? turnShown(scuffle, latest) : null,
    ending: scuffle.ending === null ? null : { text: scuffle.ending, recap: recapOf(known) },
  };
}
