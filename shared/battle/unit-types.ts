import { list } from '../words';
import { TYPE_NAMES, UNIT_TYPES, type UnitType } from './terms';

/** Reads "I/V". With nothing written, it is every type. */
export function parseTypes(written: string): UnitType[] | null {
  const letters = written.replaceAll(' ', '').toUpperCase();
  if (letters === '') return [...UNIT_TYPES];
  const named = letters.split('/');
  const types = UNIT_TYPES.filter((type) => named.includes(type));
  return types.length === new Set(named).size ? types : null;
}

/** "infantry or vehicle unit", and for every type just "unit". */
export const unitOfTypes = (types: readonly UnitType[]): string =>
  types.length === UNIT_TYPES.length
    ? 'unit'
    : `${list(
        types.map((type) => TYPE_NAMES[type]),
        'or',
      )} unit`;
