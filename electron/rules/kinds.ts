import type { GameHeading } from '#shared/campaign/model';
import { battleKind } from './battle/kind';
import { Playable } from './playable';
import { scuffleKind } from './scuffle/kind';

const LOADERS = {
  scuffle: (saved: unknown) => Playable.load(scuffleKind, saved),
  battle: (saved: unknown) => Playable.load(battleKind, saved),
} satisfies Record<GameHeading['kind'], unknown>;

export type AnyPlayable = ReturnType<(typeof LOADERS)[GameHeading['kind']]>;

export const loadPlayable = (kind: GameHeading['kind'], saved: unknown): AnyPlayable => LOADERS[kind](saved);
