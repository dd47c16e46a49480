import { PRINTED } from '../battle/rule-numbers';
import { clamp } from '../clamp';

/** With any more, a unit would be destroyed at its first recovery. */
export const MOST_CARRIED = PRINTED.destroyedAt - 1;

export const MOST_UNITS = 1000;

export const carriable = (damage: number): number => clamp(damage, 0, MOST_CARRIED);
