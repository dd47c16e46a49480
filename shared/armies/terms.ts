import { clamp } from '../clamp';
import { DESTROYED_AT } from '../battle/terms';

/** With any more, a unit would be destroyed at its first recovery. */
export const MOST_CARRIED = DESTROYED_AT - 1;

export const MOST_UNITS = 1000;

export const carriable = (damage: number): number => clamp(damage, 0, MOST_CARRIED);
