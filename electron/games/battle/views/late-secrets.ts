// A rule or an area that the referee has made secret is secret at every step, also those at which it was known.
import type { BattleCommand } from '#shared/battle/commands';
import type { BattleEvent } from '#shared/battle/events';
import type { Area, Battle, SpecialRule } from '#shared/battle/model';
import { isKnownTo } from '#shared/battle/secrets';
import type { Entry } from '#shared/game/record';
import type { Viewer } from '#shared/game/viewer';
import { keptPerMoment } from '../../../engine/secrets';
import type { BattleMoment, KnownBattle } from './history';

const secretIn = <Thing extends Area | SpecialRule>(viewer: Viewer, things: Thing[] = []): Map<string, Thing> =>
  new Map(things.filter((thing) => !isKnownTo(viewer, thing)).map((thing) => [thing.id, thing]));

const kept = keptPerMoment<BattleMoment | null>();

/** `now` is the whole battle as it stands. */
export function withoutLateSecrets(now: Battle, known: KnownBattle): KnownBattle {
  if (!now.specialRules && !now.areas) return known;
  const [rules, areas] = [secretIn(known.viewer, now.specialRules), secretIn(known.viewer, now.areas)];
  if (rules.size + areas.size === 0) return known;

  const without = <Thing extends { id: string }>(secret: Map<string, unknown>, things: Thing[] = []) => {
    const left = things.filter(({ id }) => !secret.has(id));
    return left.length > 0 ? left : undefined;
  };
  const tidied = (battle: Battle): Battle =>
    battle.specialRules?.some(({ id }) => rules.has(id)) || battle.areas?.some(({ id }) => areas.has(id))
      ? { ...battle, specialRules: without(rules, battle.specialRules), areas: without(areas, battle.areas) }
      : battle;
  const isTold = (event: BattleEvent): boolean =>
    !(event.is === 'rule-fired' && rules.has(event.rule)) &&
    !(event.is === 'area-revealed' && areas.has(event.area.id));
  const told = (moment: BattleMoment): BattleMoment | null => {
    const events = moment.entry.events.filter(isTold);
    const [before, after] = [tidied(moment.before), tidied(moment.after)];
    return events.length > 0 ? { ...moment, before, after, entry: { ...moment.entry, events } } : null;
  };
  const key = JSON.stringify([[...rules.keys()], [...areas.keys()]]);
  return {
    ...known,
    state: tidied(known.state),
    *back(from) {
      for (const moment of known.back(from)) {
        const same = kept(moment, key, () => told(moment));
        if (same) yield same;
      }
    },
  };
}

/** The steps by which a game that ends at `then` keeps the secrets of `now`. */
export function keepingLateSecrets(viewer: Viewer, then: Battle, now: Battle): Entry<BattleCommand, BattleEvent>[] {
  function exposed<Thing extends Area | SpecialRule>(earlier: Thing[] = [], later: Thing[] = []): Thing[] {
    const secret = secretIn(viewer, later);
    return earlier.flatMap((thing) => {
      const knownTo = isKnownTo(viewer, thing) && secret.get(thing.id)?.knownTo;
      return knownTo ? [{ ...thing, knownTo }] : [];
    });
  }
  const step = (command: BattleCommand, event: BattleEvent) => ({
    command,
    events: [event],
    waived: [],
    answers: {},
    prompted: false,
  });
  return [
    ...exposed(then.specialRules, now.specialRules).map((rule) =>
      step({ do: 'set-rule', rule }, { is: 'rule-set', rule }),
    ),
    ...exposed(then.areas, now.areas).map((area) => step({ do: 'set-area', area }, { is: 'area-set', area })),
  ];
}
