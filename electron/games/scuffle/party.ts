// The referee's edits to the crew and the mission between scuffles.
import type { Difference } from '#shared/campaign/ledger';
import type { Party } from '#shared/campaign/model';
import type { PartyChange } from '#shared/campaign/party';
import type { Hero } from '#shared/scuffle/model';
import { EMPTY_SCENE } from '#shared/scuffle/sheets';
import { DIFFICULTIES } from '#shared/scuffle/terms';
import { capitalise, sentence } from '#shared/words';
import { partyDifferences, sheetOf } from '../../campaign/heroes';
import { run } from '../../engine/run';
import { presentHeroes } from './rules/cast';
import { EXAMPLE_HEROES } from './content/example';
import { scuffleRules } from './rules/rules';
import { startingScuffle } from './rules/start';
import { recount } from './views/log';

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
      return [{}, `The mission is now ${sentence(change.name || 'nameless')}`];
    case 'new-mission': {
      const told = `New mission${change.name && `: ${change.name}`}. Heat ${party.heat} → 0${change.restore ? ', and the crew is restored' : ''}.`;
      return [{ crew: change.restore ? restored(party.crew) : party.crew }, told];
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

/** What a change does, and its line for the log. Throws an error that says why, if it cannot be made. */
export function partyEdit(party: Party, change: PartyChange): { differences: Difference[]; text: string } {
  const [changes, text] = changed(party, change);
  const differences = partyDifferences(party, { ...party, ...changes });
  if (change.do === 'new-mission') differences.push({ is: 'mission-began', name: change.name });
  if (change.do === 'name-mission') differences.push({ is: 'mission-named', name: change.name });
  return { differences, text };
}
