// The crew and the mission between scuffles, and how they pass into one and out of it.
import { isDeepStrictEqual } from 'node:util';
import type { Party } from '#shared/campaign/model';
import type { PartyChange } from '#shared/campaign/party';
import type { Change } from '#shared/scuffle/commands';
import type { Hero, Scuffle } from '#shared/scuffle/model';
import { EMPTY_SCENE } from '#shared/scuffle/sheets';
import { DIFFICULTIES } from '#shared/scuffle/terms';
import { capitalise, sentence } from '#shared/words';
import { run } from '../../engine/run';
import { presentHeroes } from './rules/cast';
import { EXAMPLE_HEROES } from './content/example';
import { scuffleRules } from './rules/rules';
import { startingScuffle } from './rules/start';
import { recount } from './views/log';

const sheetOf = ({ id, name, player, portrait, gumption, max, harm, knacks, gear, conditions }: Hero): Hero => ({
  id,
  name,
  player,
  portrait,
  gumption,
  max,
  harm,
  knacks,
  gear,
  conditions,
});

const restored = (crew: readonly Hero[]): Hero[] => crew.map((hero) => ({ ...hero, gumption: hero.max }));

function changed(party: Party, change: PartyChange): [changes: Partial<Party>, told: string] {
  switch (change.do) {
    case 'add-example-crew': {
      const fresh = EXAMPLE_HEROES.filter(({ id }) => !party.crew.some((hero) => hero.id === id));
      return [{ crew: [...party.crew, ...fresh] }, 'The example’s heroes joined the crew.'];
    }
    case 'restore':
      return [{ crew: restored(party.crew) }, 'Everyone’s Gumption was restored.'];
    case 'name-mission':
      return [{ mission: change.name }, `The mission is now ${sentence(change.name || 'nameless')}`];
    case 'new-mission': {
      const told = `New mission${change.name && `: ${change.name}`}. Heat ${party.heat} → 0${change.restore ? ', and the crew is restored' : ''}.`;
      return [{ mission: change.name, heat: 0, crew: change.restore ? restored(party.crew) : party.crew }, told];
    }
    case 'set-ladder': {
      const needs = DIFFICULTIES.map((difficulty) => change.ladder[difficulty]);
      const rungs = DIFFICULTIES.map((difficulty, index) => `${capitalise(difficulty)} ${needs[index] ?? 0}`).join(
        ', ',
      );
      if (needs.some((needed, index) => needed < (needs[index - 1] ?? 0))) {
        throw new Error(`A harder rung cannot need less than an easier one: ${rungs}.`);
      }
      return [{ ladder: change.ladder }, `The ladder is now ${rungs}.`];
    }
    default: {
      // Heroes and Heat keep to the same rules at home as in a scuffle.
      const atHome = startingScuffle(EMPTY_SCENE, { ...party, heroes: party.crew });
      const [refusal] = scuffleRules.check(atHome, change);
      if (refusal) throw new Error(refusal.text);
      const { state, events } = run(scuffleRules, atHome, change, () => ({}));
      return [{ crew: presentHeroes(state).map(sheetOf), heat: state.heat }, recount(atHome, events)];
    }
  }
}

/** Throws an error that says why, if the change cannot be made. */
export function changeParty(party: Party, change: PartyChange, at: string): Party {
  const [changes, text] = changed(party, change);
  return { ...party, ...changes, history: text ? [...party.history, { at, text }] : party.history };
}

/** The party as a scuffle has left it. A hero who was made up on the spot joins the crew. */
export function carriedOut(party: Party, scuffle: Scuffle): Party {
  const crew = party.crew.map((hero) => sheetOf(scuffle.heroes.find(({ id }) => id === hero.id) ?? hero));
  const newcomers = presentHeroes(scuffle).filter(({ id }) => !party.crew.some((hero) => hero.id === id));
  return { ...party, crew: [...crew, ...newcomers.map(sheetOf)], heat: scuffle.heat };
}

/** What a scuffle that was put aside must take in of the party as it is now; null if nothing has changed. */
export function catchingUp(scuffle: Scuffle, { crew, heat, ladder }: Party): Change | null {
  const known = scuffle.heroes.map((hero) => {
    const member = crew.find(({ id }) => id === hero.id);
    return { ...sheetOf(member ?? hero), present: member !== undefined && hero.present };
  });
  // Anyone in the crew can make a check, but a scuffle's cast is the referee's choice.
  const newcomers = scuffle.mode === 'checks' ? crew.filter(({ id }) => !known.some((hero) => hero.id === id)) : [];
  const heroes = [...known, ...newcomers.map((hero) => ({ ...sheetOf(hero), present: true }))];
  const same = isDeepStrictEqual([heroes, heat, ladder], [scuffle.heroes, scuffle.heat, scuffle.ladder]);
  return same ? null : { do: 'catch-up', heroes, heat, ladder };
}
