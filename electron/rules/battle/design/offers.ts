import type { TableOffer } from '#shared/battle/choices';
import type { Design } from '#shared/battle/model';
import { SIDES } from '#shared/battle/terms';
import { builtInDesign, PUBLISHED_TABLE_NAMES, TABLE_NAMES } from '../content/catalogue';
import { sceneOf } from '../views/scene';
import { setOut } from './ready-units';

export function offerOf(reference: string, design: Design, origin: TableOffer['origin'] = 'library'): TableOffer {
  const { scenario, options } = design;
  const battle = setOut(design);
  return {
    reference,
    name: origin === 'library' ? scenario.name : reference,
    origin,
    scenario,
    options,
    hasForces: SIDES.every((side) => battle.units.some((unit) => unit.side === side)),
    // The players may be looking on while a table is chosen.
    scene: { ...sceneOf({ ...battle, units: battle.units.filter(({ hidden }) => !hidden) }), zones: [] },
  };
}

export const publishedOffers = (): TableOffer[] =>
  PUBLISHED_TABLE_NAMES.map((name) => offerOf(name, builtInDesign(name), 'published'));

export const builtInOffers = (): TableOffer[] => [
  ...publishedOffers(),
  ...TABLE_NAMES.filter((name) => !PUBLISHED_TABLE_NAMES.includes(name)).map((name) =>
    offerOf(name, builtInDesign(name), 'ours'),
  ),
];
