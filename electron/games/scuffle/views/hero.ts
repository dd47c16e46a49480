import type { HeroTurn, HeroView } from '#shared/scuffle/hero-view';
import type { Hero, Scuffle } from '#shared/scuffle/model';
import { edgesOf } from '#shared/scuffle/sheets';
import type { AttemptShown } from '#shared/scuffle/views';
import { facedOpponent, heroOf } from '../rules/cast';
import { rungsOf } from '../rules/ladder';
import { responsesOf, stakesOf } from '../rules/turn';
import { recapOf, type Attempt, type KnownScuffle } from './history';
import { turnShown, tvView } from './tv';

function riskOf(scuffle: Scuffle, { gumption }: Hero, { hero, response, facing, spentOn }: Attempt): string {
  const opponent = facedOpponent(scuffle, facing);
  if (!opponent || response === 'act' || response === 'check') return '';
  const when = response === 'counter' ? 'Either way,' : 'Fail, and';
  if (opponent.shown !== 'figures') return `${when} you take the hit.`;
  const turn = { do: 'resolve' as const, hero, response, facing, spentOn, steps: [], modifier: 0, edits: {} };
  const { harmTaken } = stakesOf(scuffle, turn, response).harm(false);
  if (harmTaken === 0) return '';
  return `${when} you take ${harmTaken} Harm${harmTaken >= gumption ? ': Taken Out' : ''}.`;
}

function turnOf(scuffle: Scuffle, hero: Hero, attempt: Attempt, shown: AttemptShown): HeroTurn {
  const { doing, difficulty, needed, modifier, result, offer } = shown;
  return {
    ...{ doing, difficulty, needed, modifier, result, offer },
    responses: responsesOf(scuffle, hero.id),
    response: attempt.response,
    edges: edgesOf(hero).map(({ name }) => ({ name, granted: attempt.edges.includes(name) })),
    chance: rungsOf(scuffle.ladder, modifier).find((rung) => rung.difficulty === difficulty)?.chance ?? 0,
    risk: riskOf(scuffle, hero, attempt),
  };
}

/** What a hero's phone draws. */
export function heroView(known: KnownScuffle, id: string): HeroView {
  const { state: scuffle } = known;
  const hero = heroOf(scuffle, id);
  const { name, portrait, gumption, max, harm, knacks, gear, conditions } = hero;
  const { round, heat, rolling, outlook, heroes, attempt: shown } = tvView(known, { title: '' });
  const { faces = [], situation = null } = heroes.find((each) => each.id === id) ?? {};
  const attempt = known.attempt();
  const own = attempt?.hero === id ? attempt : null;
  const last = !rolling && scuffle.turns.find((turn) => turn.hero === id);
  const situationDice = rolling ? faces.map((face) => ({ die: 6 as const, face })) : [];
  const isBetweenRounds = !rolling && !scuffle.inRound && scuffle.ending === null;
  return {
    kind: 'scuffle',
    sheet: { name, portrait, gumption, max, harm, knacks, gear, conditions },
    // As on the console and the TV, it is the round to come once the last has ended.
    round: round && round + Number(isBetweenRounds),
    ...{ heat, situation },
    turnsTaken: recapOf(known).heroes.find((each) => each.id === id)?.rolls ?? 0,
    outlook: rolling ? outlook : null,
    dice: own
      ? [
          { die: 20, face: own.d20 },
          { die: 6, face: own.d6 },
        ]
      : situationDice,
    turn: own && shown && turnOf(scuffle, hero, own, shown),
    watching: shown && !own ? { name: shown.name, doing: shown.doing } : null,
    last: last ? turnShown(scuffle, last) : null,
    ending: scuffle.ending,
  };
}
