// How each troop fires, and when. The picture and the sound of an attack both follow this.
import type { Silhouette } from './terms';

export type ShotKind = 'infantry' | 'gun' | 'rockets' | 'walker';

export const SHOT_KINDS: Record<Silhouette, ShotKind> = {
  infantry: 'infantry',
  'heavy-infantry': 'infantry',
  tank: 'gun',
  'light-vehicle': 'gun',
  artillery: 'rockets',
  walker: 'walker',
};

/** An attack is told in order: the dice land, the shot flies, and then the result appears. */
export const ATTACK_MS = { dice: 600, shot: 500 };

/** How long a unit takes to be destroyed, or a hero or an opponent to be Taken Out. */
export const KILL_MS = 900;
