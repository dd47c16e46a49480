import type { Piece } from '../model';
import type { TerrainKind } from '../terms';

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
