// The first side is always dark and the second light, so any colour of one stays apart from any colour of the other.
import type { Side } from './terms';

export interface SideColours {
  /** Models, badges and plates. */
  fill: string;
  /** Whatever is drawn on the fill. */
  ink: string;
  /** Words and lines on the app's dark surfaces. */
  text: string;
  /** Words and lines on white paper. */
  print: string;
}

const dark = (fill: string, text: string): SideColours => ({ fill, ink: '#fffaf0', text, print: fill });
const light = (fill: string, print: string): SideColours => ({ fill, ink: '#10132a', text: fill, print });

export const COLOURS = {
  red: dark('#b8352b', '#ff9585'),
  green: dark('#1d6b35', '#5fbd55'),
  purple: dark('#85298f', '#f076b6'),
  bronze: dark('#85500f', '#dc9a38'),
  black: dark('#33363f', '#a8a49c'),
  blue: light('#8fd0ff', '#1b62a5'),
  white: light('#f4f1ea', '#667085'),
  gold: light('#ffeb99', '#8a6d00'),
  lime: light('#dcffa8', '#4f7a00'),
  pink: light('#ffd9ec', '#b8457f'),
};

export type Colour = keyof typeof COLOURS;

/** What each side may choose from. Its default has the side's own name. */
export const COLOUR_CHOICES = {
  red: ['red', 'green', 'purple', 'bronze', 'black'],
  blue: ['blue', 'white', 'gold', 'lime', 'pink'],
} as const satisfies Record<Side, readonly Colour[]>;

export const mayWear = (side: Side, colour: Colour): boolean => COLOUR_CHOICES[side].some((each) => each === colour);
