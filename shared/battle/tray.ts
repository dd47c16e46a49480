// The referee's dice tray, which rolls dice that no rule asks for.
import { signed } from '../words';

export const MOST_TRAY_DICE = 20;
export const MOST_SIDES = 1000;

export interface Handful {
  /** How many sides each has. */
  dice: number[];
  plus: number;
}

/** Reads "2d6+1", "d100" or "d6 + d8 - 2". */
export function parseHandful(written: string): Handful | null {
  const text = written.replace(/\s/g, '').replaceAll('−', '-').toLowerCase();
  if (!/^\d{0,2}d\d{1,4}(\+\d{0,2}d\d{1,4}|[+-]\d{1,3}(?![\dd]))*$/.test(text)) return null;
  const handful: Handful = { dice: [], plus: 0 };
  for (const term of text.split(/(?=[+-])/)) {
    const [many = '', sides] = term.replace('+', '').split('d');
    if (sides === undefined) handful.plus += Number(many);
    else handful.dice.push(...Array<number>(Number(many || 1)).fill(Number(sides)));
  }
  const { dice, plus } = handful;
  const fits = dice.length > 0 && dice.length <= MOST_TRAY_DICE && Math.abs(plus) <= MOST_SIDES;
  return fits && dice.every((sides) => sides >= 2 && sides <= MOST_SIDES) ? handful : null;
}

/** "2d6+1: 3 + 5 + 1 = 9" */
export function describeThrow({ rolls, plus }: { rolls: { sides: number; face: number }[]; plus: number }): string {
  const kinds = [...new Set(rolls.map(({ sides }) => sides))].map(
    (sides) => [sides, rolls.filter((roll) => roll.sides === sides)] as const,
  );
  const dice = kinds.map(([sides, { length }]) => `${length > 1 ? length : ''}d${sides}`).join('+');
  const faces = kinds.flatMap(([, same]) => same.map(({ face }) => face));
  const total = faces.reduce((sum, face) => sum + face, plus);
  if (plus === 0) return `${dice}: ${faces.length > 1 ? `${faces.join(' + ')} = ` : ''}${total}`;
  return `${dice}${signed(plus)}: ${faces.join(' + ')} ${plus > 0 ? '+' : '−'} ${Math.abs(plus)} = ${total}`;
}
