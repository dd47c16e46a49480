import type { CardEvent, UnitEffect } from '#shared/battle/model';
import type { ChoiceAsk, Option } from '#shared/game/asks';
import { withinReach } from './model/effects';
import type { SimUnit } from './model/sim-unit';
import type { SearchState } from './model/search-state';
import { bestVictim, effectWorth } from './evaluation/effects';

interface Source {
  event: CardEvent;
  self: SimUnit | null;
}

const everyone = ({ own, enemy }: SearchState): SimUnit[] => [...own.units, ...enemy.units];

/** The events on the table that a card which is out could have triggered. */
function sourcesIn(search: SearchState): Source[] {
  const { rules, drawn } = search.battle;
  const sources = rules.events.map((event): Source => ({ event, self: null }));
  for (const self of everyone(search)) {
    const { event } = self.troop.profile;
    if (event) sources.push({ event, self });
  }
  const last = drawn.at(-1);
  const triggered = sources.filter(({ event }) => last && event.cards.includes(last));
  return triggered.length > 0 ? triggered : sources;
}

function eventWorth(search: SearchState, sources: readonly Source[], { id }: Option): number {
  const source = sources.find(({ event, self }) => (self?.id ?? event.name) === id);
  const effect = source?.event.effect;
  if (!effect || effect.kind === 'note') return 0;
  return bestVictim(search, effect, withinReach(search, effect, source.self, null))?.worth ?? 0;
}

/** The ask names its event in its title. In the action phase it comes from the doubles of the last attack. */
function effectAskedAbout(search: SearchState, ask: ChoiceAsk): UnitEffect | null {
  const { battle, own } = search;
  const fired = ({ id }: SimUnit): boolean => battle.units.some(({ attackedBy }) => attackedBy === id);
  const effects =
    battle.phase === 'event'
      ? sourcesIn(search)
          .filter(({ event }) => ask.title.startsWith(`${event.name}: `))
          .map(({ event, self }) => ({ effect: event.effect, self }))
      : own.units
          .filter(({ yellow }) => yellow)
          .sort((a, b) => Number(fired(b)) - Number(fired(a)))
          .map((self) => ({ effect: self.troop.profile.doubles, self }));
  for (const { effect, self } of effects) {
    if (!effect || effect.kind === 'note' || !('types' in effect.whom)) continue;
    const named = withinReach(search, effect, self, null);
    if (named.some((unit) => ask.options.some(({ id }) => id === unit.id))) return effect;
  }
  return null;
}

/** The options that the side knows of. Only when there is no other does it take one that rests on a hidden enemy. */
export function knownOptions(search: SearchState, ask: ChoiceAsk): Option[] {
  const ids = [...everyone(search).map((unit) => unit.id), ...search.battle.rules.events.map(({ name }) => name)];
  const known = ask.options.filter(({ id }) => ids.includes(id));
  return known.length > 0 ? known : ask.options;
}

export function bestOption(search: SearchState, ask: ChoiceAsk): Option | undefined {
  const sources = ask.of === 'event' ? sourcesIn(search) : [];
  const effect = ask.of === 'unit' ? effectAskedAbout(search, ask) : null;
  const worthOf = (option: Option): number => {
    if (!effect) return eventWorth(search, sources, option);
    const unit = everyone(search).find((unit) => unit.id === option.id);
    return unit ? effectWorth(search, effect, unit) : 0;
  };
  const weighed = knownOptions(search, ask).map((option) => ({ option, worth: worthOf(option) }));
  return weighed.sort((a, b) => b.worth - a.worth)[0]?.option;
}
