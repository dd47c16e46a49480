export const SIDES = ['red', 'blue'] as const;
export const UNIT_TYPES = ['I', 'V', 'W'] as const;
export const EDGES = ['north', 'east', 'south', 'west'] as const;
export const TERRAIN_KINDS = ['crossroads', 'road', 'hill', 'town', 'wood', 'rubble', 'rock', 'water'] as const;
export const LOOKS = ['dust', 'grass', 'snow', 'moon', 'red-desert', 'deck'] as const;
export const SILHOUETTES = ['infantry', 'heavy-infantry', 'tank', 'light-vehicle', 'artillery', 'walker'] as const;
/** The ranges of models, each with all six silhouettes. A `counter` is flat, and shows the silhouette itself. */
export const FAMILIES = ['human', 'swarm', 'robot', 'counter'] as const;

export type Side = (typeof SIDES)[number];
export type UnitType = (typeof UNIT_TYPES)[number];
export type Edge = (typeof EDGES)[number];
export type TerrainKind = (typeof TERRAIN_KINDS)[number];
export type Look = (typeof LOOKS)[number];
export type Silhouette = (typeof SILHOUETTES)[number];
export type Family = (typeof FAMILIES)[number];
export type Token = 'yellow' | 'red';

export const SIDE_NAMES: Record<Side, string> = { red: 'Red', blue: 'Blue' };
export const TYPE_NAMES: Record<UnitType, string> = { I: 'infantry', V: 'vehicle', W: 'walker' };
export const USUAL_SILHOUETTE: Record<UnitType, Silhouette> = { I: 'infantry', V: 'tank', W: 'walker' };

/** In one scenario rule. */
export const MOST_EFFECTS = 20;
/** Rules in a scenario, and areas too. */
export const MOST_RULES = 100;

/** In a move that a side tries out on its own device. Each costs a search for a route. */
export const MOST_STOPS = 6;

/** The answer that ends a list of nearby units, or says that an objective has no holder. */
export const NOBODY = '(nobody)';

export const enemyOf = (side: Side): Side => (side === 'red' ? 'blue' : 'red');

export const forEachSide = <T>(make: (side: Side) => T): Record<Side, T> => ({ red: make('red'), blue: make('blue') });

/** What attacks and effects change about a unit. */
export interface UnitState {
  temporary: number;
  permanent: number;
  yellow: boolean;
  red: boolean;
}

export const UNHURT: UnitState = { temporary: 0, permanent: 0, yellow: false, red: false };

/** A unit as it takes the field. */
export const FRESH = { ...UNHURT, status: 'on-table' } as const;

export const hasToken = (unit: UnitState): boolean => unit.yellow || unit.red;

export const damageOf = (unit: { temporary: number; permanent: number }): number => unit.temporary + unit.permanent;

/** A standing army's unit goes by its own name, any other by its troop's. */
export const unitName = (unit: { profile: { name: string }; veteran?: { name: string } }): string =>
  unit.veteran?.name ?? unit.profile.name;

/** Its profile has the larger recovery die already. */
export const isVeteran = (unit: { veteran?: { promoted?: boolean } }): boolean => unit.veteran?.promoted === true;

/** As its own side calls it: "6 Storm Herald". */
export const numberedName = (number: number, name: string): string =>
  number ? `${number} ${name}` : `${name} (hidden)`;

/** The game as printed. */
export const NO_OPTIONS = { cover: 0, supportSeesTargetOnly: false, redWinsWhenBlueCannot: false } as const;
