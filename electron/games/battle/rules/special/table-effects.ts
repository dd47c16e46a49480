// What each of a scenario rule's further effects does. One that names nothing in the battle does nothing.
import { isSameName, piecesCalled } from '#shared/battle/areas';
import type { TableEffectKind } from '#shared/battle/effect-table';
import type { Battle, TableEffect } from '#shared/battle/model';
import { doorCalled } from '#shared/battle/rule-words';
import { SIDES } from '#shared/battle/terms';
import { flag } from '#shared/schemas';
import { hasBaseIn } from '../doors';
import { emit, type Steps } from '../steps';
import { arrive } from './reserves';

function* changeFlag(what: string, on: boolean): Steps {
  const named = flag.safeParse(what);
  if (named.success) yield* emit({ is: 'flag-set', flag: named.data, on });
}

const CHANGES: Record<TableEffectKind, (battle: Battle, what: string) => Steps<unknown>> = {
  arrive: (battle, what) => arrive(battle, ({ group }) => isSameName(group, what)),
  announce: (_, text) => emit({ is: 'announced', text }),
  *open(battle, what) {
    const door = doorCalled(battle, what);
    if (door?.door === 'closed') yield* emit({ is: 'door-set', wall: door.id, open: true });
  },
  *close(battle, what) {
    const door = doorCalled(battle, what);
    if (door?.door !== 'open') return;
    yield* emit(
      hasBaseIn(battle, door) ? { is: 'door-held', wall: door.id } : { is: 'door-set', wall: door.id, open: false },
    );
  },
  *reveal({ areas = [] }, what) {
    for (const area of areas) {
      if (isSameName(area.name, what) && !SIDES.every((side) => area.knownTo.includes(side)))
        yield* emit({ is: 'area-revealed', area: { ...area, knownTo: [...SIDES] } });
    }
  },
  *remove(battle, what) {
    const removed = piecesCalled(battle, what).map(({ id }) => id);
    if (removed.length > 0) yield* emit({ is: 'table-set', change: { removed } });
  },
  set: (_, what) => changeFlag(what, true),
  clear: (_, what) => changeFlag(what, false),
};

export const changeTable = (battle: Battle, { kind, what }: TableEffect): Steps<unknown> => CHANGES[kind](battle, what);
