import type { UnitEffect } from '#shared/battle/model';
import type { ChoiceAsk, Option } from '#shared/game/asks';
import { eventIdOf } from '../games/battle/rules/event';
import { effectIdOf } from '../games/battle/rules/special/resolve';
import { withinReach } from './model/effects';
import type { SimUnit } from './model/sim-unit';
import type { SearchState } from './model/search-state';
import { effectWorth, fallOf } from './evaluation/effects';

const everyone = ({ own, enemy }: SearchState): SimUnit[] => [...own.units, ...enemy.units];

/** The effect that goes by this id: a known rule's, or else in the event phase a card's event, and otherwise a unit's doubles. */
function effectOf(search: SearchState, id: string | undefined): { effect: UnitEffect; self: SimUnit | null } | null {
  const { battle } = search;
  for (const rule of battle.specialRules ?? []) {
    const effect = rule.effects.find((_, place) => effectIdOf(rule, place) === id);
    if (effect && 'whom' in effect) return { effect, self: null };
  }
  const self = everyone(search).find((unit) => unit.id === id) ?? null;
  const event = self?.profile.event ?? battle.rules.events.find((each) => eventIdOf(battle, each) === id);
  const effect = battle.phase === 'event' ? event?.effect : self?.profile.doubles;
  return effect && effect.kind !== 'note' ? { effect, self } : null;
}

function eventWorth(search: SearchState, { id }: Option): number {
  const source = effectOf(search, id);
  if (!source) return 0;
  return fallOf(search, source.effect, withinReach(search, source.effect, source.self, null))?.worth ?? 0;
}

/** The options that the side knows of. Only when there is no other does it take one that rests on a hidden enemy. */
export function knownOptions(search: SearchState, ask: ChoiceAsk): Option[] {
  const { battle } = search;
  const ids = [...everyone(search).map(({ id }) => id), ...battle.rules.events.map((each) => eventIdOf(battle, each))];
  const known = ask.options.filter(({ id }) => ids.includes(id));
  return known.length > 0 ? known : ask.options;
}

export function bestOption(search: SearchState, ask: ChoiceAsk): Option | undefined {
  const effect = ask.of === 'unit' ? effectOf(search, ask.about)?.effect : undefined;
  const worthOf = (option: Option): number => {
    if (ask.of === 'event') return eventWorth(search, option);
    const unit = everyone(search).find((unit) => unit.id === option.id);
    return effect && unit ? effectWorth(search, effect, unit) : 0;
  };
  const weighed = knownOptions(search, ask).map((option) => ({ option, worth: worthOf(option) }));
  return weighed.sort((a, b) => b.worth - a.worth)[0]?.option;
}
