import { factionOf } from '#shared/battle/factions';
import type { Battle, Unit } from '#shared/battle/model';
import { numbersOf } from '#shared/battle/rule-numbers';
import { NOBODY, unitName } from '#shared/battle/terms';
import { shownLength } from '#shared/shown-lengths';
import { isolate, list } from '#shared/words';
import { choose } from '../../../engine/asking';
import type { Steps } from '../rules/steps';
import { nameOf, onTable } from '../rules/units';

/** Asks for one unit after another, until the referee says that there are no more. Naming one again takes it back. */
function* askWhoIs(battle: Battle, where: string, about: string, candidates: readonly Unit[]): Steps<Unit[]> {
  let near: Unit[] = [];
  for (let asked = 1; ; asked++) {
    const title = `Who ${near.length > 0 ? 'else ' : ''}is ${where}?`;
    const question = { key: `nearby-${asked}`, of: 'nearby', about, title };
    const chosen = yield* choose(question, [null, ...candidates], (unit) =>
      unit
        ? {
            id: unit.id,
            label: unitName(unit),
            detail: factionOf(battle, unit.side).name,
            secret: unit.hidden,
            picked: near.includes(unit),
          }
        : {
            id: NOBODY,
            label: near.length > 0 ? 'Nobody else' : 'Nobody',
            detail: list(near.map((unit) => nameOf(battle, unit))),
          },
    );
    if (!chosen) return near;
    near = near.includes(chosen) ? near.filter((unit) => unit !== chosen) : [...near, chosen];
  }
}

/** The group's own table: the players judge sight and range, and the referee says the rest. */
export const tapeGround = (battle: Battle) => ({
  sightBlock: () => null,
  distance: () => 0,
  nearby: (target: Unit) => onTable(battle).filter((unit) => unit.id !== target.id),
  settleNearby: (target: Unit, candidates: readonly Unit[]) =>
    askWhoIs(
      battle,
      `within ${shownLength(numbersOf(battle).nearbyCm)} of ${nameOf(battle, target)}`,
      target.id,
      candidates,
    ),
  inside: () => onTable(battle),
  settleInside: (area: string, candidates: readonly Unit[]) =>
    askWhoIs(battle, `in ${isolate(area)}`, area, candidates),
  enters: () => true,
  inCover: (unit: Unit) => unit.covered === true,
  meetsObjective: () => false,
  heldBy: (side: Unit['side']) =>
    onTable(battle, side).length === 0
      ? []
      : battle.table.terrain.filter(({ id, objective }) => objective && battle.holders?.[side].includes(id)),
});
