// The paints of a side's models. The first side's are dark and the second's light, so they differ without colour.
import type { SideColours } from '#shared/battle/side-colours';
import type { Side } from '#shared/battle/terms';
import type { Material } from './parts';

export interface Livery extends Record<Material, string> {
  floor: string;
  rim: string;
}

const channelsOf = (colour: string): number[] => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

const colourOf = (channels: number[]): string =>
  `#${channels.map((level) => Math.min(255, Math.round(level)).toString(16).padStart(2, '0')).join('')}`;

export function mixed(colour: string, other: string, share: number): string {
  const to = channelsOf(other);
  return colourOf(channelsOf(colour).map((level, index) => level + ((to[index] ?? 0) - level) * share));
}

const scaled = (colour: string, factor: number): string => colourOf(channelsOf(colour).map((level) => level * factor));

/** How bright the first side's armour is, out of 255, whatever its colour. The second's is over 190. */
const DARK_ARMOUR = 114;
const METALS = { steel: '#d5dae6', iron: '#454b5e', bone: '#eadcb8' };

function mixLivery(side: Side, { fill, text, print }: SideColours): Livery {
  if (side === 'blue') {
    const [under, floor] = [mixed(fill, print, 0.6), scaled(print, 0.42)];
    return { ...METALS, armour: fill, trim: '#ffffff', under, glow: '#19f0ff', floor, rim: fill };
  }
  const [red = 0, green = 0, blue = 0] = channelsOf(fill);
  const armour = scaled(fill, DARK_ARMOUR / (0.3 * red + 0.59 * green + 0.11 * blue));
  const trim = mixed(text, '#fff3dc', 0.6);
  return {
    ...METALS,
    armour,
    trim,
    under: scaled(fill, 0.85),
    glow: '#ffd84a',
    floor: scaled(fill, 0.27),
    rim: armour,
  };
}

const liveries = new Map<string, Livery>();

/** No two sides have the same fill. */
export function liveryOf(side: Side, colours: SideColours): Livery {
  const livery = liveries.get(colours.fill) ?? mixLivery(side, colours);
  liveries.set(colours.fill, livery);
  return livery;
}

/** What fire leaves of anyone's paint. */
export const BURNT: Livery = {
  armour: '#736b67',
  trim: '#938a82',
  under: '#454040',
  steel: '#9a9697',
  iron: '#252327',
  bone: '#847a69',
  glow: '#171416',
  floor: '#171416',
  rim: '#171416',
};

/** A dead creature's husk. */
export const ASHEN: Livery = { ...BURNT, armour: '#a39c93', trim: '#cfc8bc', under: '#77716b', bone: '#cfc8bc' };
