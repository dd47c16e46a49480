import type { Piece, Table } from '../model';
import type { Look, TerrainKind } from '../terms';

/** A kind sets only the defaults. Each can be changed. */
export const USUAL: Record<TerrainKind, Pick<Piece, 'going' | 'sight' | 'raised' | 'cover'>> = {
  crossroads: { going: 'open', sight: 'clear', raised: false, cover: false },
  road: { going: 'open', sight: 'clear', raised: false, cover: false },
  hill: { going: 'open', sight: 'screens', raised: true, cover: false },
  town: { going: 'open', sight: 'screens', raised: false, cover: true },
  wood: { going: 'rough', sight: 'screens', raised: false, cover: true },
  rubble: { going: 'rough', sight: 'clear', raised: false, cover: true },
  rock: { going: 'impassable', sight: 'solid', raised: false, cover: false },
  water: { going: 'impassable', sight: 'clear', raised: false, cover: false },
};

export const isRoad = ({ kind }: Pick<Piece, 'kind'>): boolean => kind === 'road' || kind === 'crossroads';

/** From the bottom up: roads run under everything else. */
export const stacked = (pieces: readonly Piece[]): Piece[] => [
  ...pieces.filter(isRoad),
  ...pieces.filter((piece) => !isRoad(piece)),
];

/** The pieces that count when the players take turns to place them. */
export const majorPieces = ({ terrain }: Table): Piece[] => terrain.filter((piece) => !isRoad(piece));

export const LOOK_NAMES: Record<Look, string> = {
  dust: 'Dust plain',
  grass: 'Grassland',
  snow: 'Snowfield',
  moon: 'Moon',
  'red-desert': 'Red desert',
  deck: 'Ship’s deck',
};
