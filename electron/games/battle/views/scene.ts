import { markedAreas } from '#shared/battle/areas';
import { houseOf } from '#shared/battle/house-rules';
import type { Battle, Unit } from '#shared/battle/model';
import { numbersOf, PRINTED } from '#shared/battle/rule-numbers';
import { isUndisclosed } from '#shared/battle/secrets';
import { enemyOf, isVeteran, SIDES, unitName } from '#shared/battle/terms';
import type { Figure, Fog, MarkedArea, Scene } from '#shared/battle/views';
import { regionsOf } from '#shared/battle/zones';
import { outlineOf } from '#shared/geometry/bases';
import { centreOf } from '#shared/geometry/points';
import { isFogged } from '../rules/fog';
import { objectivesOf } from '../rules/objectives';
import { perilOf } from '../rules/recovery';
import { isCrippled, isInReserve, onTable } from '../rules/units';
import { paradeOf } from './parade';

function numberToEnemy({ side, sightings }: Unit): number {
  const sighting = sightings?.[enemyOf(side)];
  return sighting?.inSight ? sighting.number : 0;
}

function limitsIn(battle: Battle): Pick<Figure, 'limits'> {
  const { crippledAt, destroyedAt } = numbersOf(battle);
  const arePrinted = crippledAt === PRINTED.crippledAt && destroyedAt === PRINTED.destroyedAt;
  return arePrinted ? {} : { limits: { crippledAt, destroyedAt } };
}

const figureOf = (battle: Battle, unit: Unit): Figure => ({
  id: unit.id,
  side: unit.side,
  number: unit.number,
  name: unitName(unit),
  silhouette: unit.profile.silhouette,
  ...(unit.profile.family && { family: unit.profile.family }),
  ...(unit.profile.picture && { picture: unit.profile.picture }),
  base: unit.profile.base,
  at: unit.at,
  temporary: unit.temporary,
  permanent: unit.permanent,
  yellow: unit.yellow,
  red: unit.red,
  status: unit.status,
  crippled: isCrippled(battle, unit),
  ...(isVeteran(unit) && { veteran: true }),
  ...limitsIn(battle),
  peril: perilOf(battle, unit),
  ...(isUndisclosed(unit) && { hidden: true }),
  ...(isFogged(battle) && battle.phase !== 'set-up' && { seenAs: numberToEnemy(unit) }),
});

/** Its own id would tell how many others there are. */
export const markerIdOf = ({ side, number }: Unit): string => `lost-${side}-${number}`;

const fogOf = (battle: Battle, { of, remembered }: NonNullable<Battle['belief']>): Fog => ({
  of,
  // Nobody looks until set-up is over.
  eyes: of === 'public' || battle.phase === 'set-up' ? null : onTable(battle, of).map(({ at }) => centreOf(at)),
  markers: remembered.map((unit) => ({
    figure: { ...figureOf(battle, unit), id: markerIdOf(unit), peril: null },
    turn: unit.lostOn,
  })),
});

/** Hidden units come last, and Red before Blue, so that the order says nothing of who was revealed first. */
const placeOf = ({ hidden, number, side }: Figure): number => 2 * (hidden ? 1e6 : number) + SIDES.indexOf(side);

/** Each reserve's planned place. A group's name is given once. */
function plannedPlaces(battle: Battle): MarkedArea[] {
  const reserves = battle.units.filter(isInReserve);
  return reserves.map((unit) => ({
    name:
      reserves.find(({ group, side }) => group === unit.group && side === unit.side) === unit ? (unit.group ?? '') : '',
    outline: outlineOf(unit.profile.base, unit.at),
    secret: isUndisclosed(unit),
    side: unit.side,
  }));
}

export function sceneOf(battle: Battle): Scene {
  const figures = battle.units.map((unit) => figureOf(battle, unit)).sort((a, b) => placeOf(a) - placeOf(b));
  const { zones, exits, factions } = regionsOf(battle);
  if (battle.tape) return { ...paradeOf(battle.table, figures), factions, ...houseOf(battle) };
  const areas = [...markedAreas(battle), ...plannedPlaces(battle)];
  return {
    table: battle.table,
    ...(areas.length > 0 && { areas }),
    figures,
    zones: battle.phase === 'set-up' ? zones : [],
    exits,
    holders: objectivesOf(battle).flatMap(({ id, holder }) => (holder ? [{ piece: id, side: holder }] : [])),
    factions,
    ...(battle.belief && { fog: fogOf(battle, battle.belief) }),
    ...houseOf(battle),
  };
}
