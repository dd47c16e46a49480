import type { GameHeading } from '#shared/campaign/model';
import { battleKind } from './battle/kind';
import { Playable } from './playable';

const LOADERS = {
  battle: (saved: unknown) => Playable.load(battleKind, saved),
} satisfies Record<GameHeading['kind'], unknown>;

export type AnyPlayable = ReturnType<(typeof LOADERS)[GameHeading['kind']]>;

export const loadPlayable = (kind: GameHeading['kind'], saved: unknown): AnyPlayable => LOADERS[kind](saved);
