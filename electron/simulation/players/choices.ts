import type { CardEvent } from '#shared/battle/model';
import type { ChoiceAsk, Option } from '#shared/game/asks';
import { namedBy, type Mechanical } from './model/effects';
import type { Fighter } from './model/fighter';
import type { Skirmish } from './model/skirmish';
import { bestVictim, effectWorth } from './quick/effects';

interface Source {
  event: CardEvent;
  self: Fighter | null;
}

const everyone = ({ own, enemy }: Skirmish): Fighter[] => [...own.fighters, ...enemy.fighters];

/** The events on the table that a card which is out could have triggered. */
function sourcesIn(skirmish: Skirmish): Source[] {
  const { scenario, drawn } = skirmish.battle;
  const sources = scenario.events.map((event): Source => ({ event, self: null }));
  for (const self of everyone(skirmish)) {
    const { event } = self.troop.profile;
    if (event) sources.push({ event, self });
  }
  const last = drawn.at(-1);
  const triggered = sources.filter(({ event }) => last && event.cards.includes(last));
  return triggered.length > 0 ? triggered : sources;
}

function eventWorth(skirmish: Skirmish, sources: readonly Source[], { id }: Option): number {
  const source = sources.find(({ event, self }) => (self?.unit.id ?? event.name) === id);
  const effect = source?.event.effect;
  if (!effect || effect.kind === 'note') return 0;
  return bestVictim(skirmish, effect, namedBy(skirmish, effect, source.self, null))?.worth ?? 0;
}

/** The ask names its event in its title. In the action phase it comes from the doubles of the last attack. */
function effectAskedAbout(skirmish: Skirmish, ask: ChoiceAsk): Mechanical | null {
  const { battle, own } = skirmish;
  const fired = ({ unit }: Fighter): boolean => battle.units.some(({ attackedBy }) => attackedBy === unit.id);
  const effects =
    battle.phase === 'event'
      ? sourcesIn(skirmish)
          .filter(({ event }) => ask.title.startsWith(`${event.name}: `))
          .map(({ event, self }) => ({ effect: event.effect, self }))
      : own.fighters
          .filter(({ yellow }) => yellow)
          .sort((a, b) => Number(fired(b)) - Number(fired(a)))
          .map((self) => ({ effect: self.troop.profile.doubles, self }));
  for (const { effect, self } of effects) {
    if (!effect || effect.kind === 'note' || !('types' in effect.whom)) continue;
    const named = namedBy(skirmish, effect, self, null);
    if (named.some(({ unit }) => ask.options.some(({ id }) => id === unit.id))) return effect;
  }
  return null;
}

/** The options that the side knows of. Only when there is no other does it take one that rests on a hidden enemy. */
export function knownOptions(skirmish: Skirmish, ask: ChoiceAsk): Option[] {
  const ids = [
    ...everyone(skirmish).map(({ unit }) => unit.id),
    ...skirmish.battle.scenario.events.map(({ name }) => name),
  ];
  const known = ask.options.filter(({ id }) => ids.includes(id));
  return known.length > 0 ? known : ask.options;
}

export function bestOption(skirmish: Skirmish, ask: ChoiceAsk): Option | undefined {
  const sources = ask.of === 'event' ? sourcesIn(skirmish) : [];
  const effect = ask.of === 'unit' ? effectAskedAbout(skirmish, ask) : null;
  const worthOf = (option: Option): number => {
    if (!effect) return eventWorth(skirmish, sources, option);
    const fighter = everyone(skirmish).find(({ unit }) => unit.id === option.id);
    return fighter ? effectWorth(skirmish, effect, fighter) : 0;
  };
  const weighed = knownOptions(skirmish, ask).map((option) => ({ option, worth: worthOf(option) }));
  return weighed.sort((a, b) => b.worth - a.worth)[0]?.option;
}
