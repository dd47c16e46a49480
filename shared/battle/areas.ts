// What a scenario's rules refer to by name: areas, pieces of terrain and groups of reserves.
import type { Outline } from '../geometry/polygons';
import type { Piece, Scenario, Unit } from './model';
import { SIDES } from './terms';
import type { MarkedArea } from './views';

type Places = Pick<Scenario, 'table' | 'areas'>;

const plain = (name: string): string => name.trim().replace(/\s+/g, ' ').toLowerCase();

export const isSameName = (name: string | undefined, other: string): boolean =>
  name !== undefined && plain(name) === plain(other);

/** A piece with no name goes by its id. */
export const piecesCalled = ({ table }: Places, called: string): Piece[] =>
  table.terrain.filter(({ id, name }) => isSameName(name, called) || id === called);

/** Any named piece of terrain serves as an area, and outlines that share a name are one area. */
export const outlinesOf = (places: Places, area: string): Outline[] =>
  [...(places.areas ?? []), ...places.table.terrain]
    .filter(({ name }) => isSameName(name, area))
    .map(({ outline }) => outline);

export const areaNames = ({ areas = [], table }: Places): string[] => [
  ...new Set([...areas, ...table.terrain].flatMap(({ name }) => (name?.trim() ? [name] : []))),
];

/** In a battle that has its units, the groups that are still waiting. */
export const groupNames = ({
  readyForces,
  units = [],
}: Pick<Scenario, 'readyForces'> & { units?: readonly Unit[] }): string[] => [
  ...new Set(
    (units.length > 0 ? units : SIDES.flatMap((side) => readyForces[side])).flatMap(({ group }) => group ?? []),
  ),
];

/** The areas as the board draws them. */
export const markedAreas = ({ areas = [] }: Pick<Scenario, 'areas'>): MarkedArea[] =>
  areas.map(({ name, outline, knownTo }) => ({
    name,
    outline,
    secret: !SIDES.every((side) => knownTo.includes(side)),
  }));
