// The pens and paints that all the cartoons share. Each drawing is SVG text.

export type Mood = 'ready' | 'cheer' | 'out';

export const INK = '#10132a';
export const PAPER = '#fffaf0';
export const YELLOW = '#ffd83d';
export const RED = '#ff5a5a';
export const NAVY = '#3a4672';
export const STEEL = '#b4bddb';
export const GLOW = '#7fe3ff';
export const MAW = '#5b1440';
export const TONGUE = '#ff7aa8';

const widthOf = (width: number | undefined): string => (width === undefined ? '' : ` stroke-width="${width}"`);

export const shape = (outline: string, fill: string, width?: number): string =>
  `<path d="${outline}" fill="${fill}"${widthOf(width)}/>`;

export const line = (path: string, width?: number, colour = INK): string =>
  `<path d="${path}" fill="none" stroke="${colour}"${widthOf(width)}/>`;

/** Paint with no outline. */
export const wash = (outline: string, fill: string, opacity = 1): string =>
  `<path d="${outline}" fill="${fill}" fill-opacity="${opacity}" stroke="none"/>`;

export const shine = (path: string, width: number): string => `<g opacity=".65">${line(path, width, '#fff')}</g>`;

/** A thick coloured line with an outline of its own. */
export const tube = (path: string, colour: string, width: number, edge: number): string =>
  line(path, width + 2 * edge) + line(path, width, colour);

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0Z`;

export function box(x: number, y: number, width: number, height: number, corner = 0): string {
  const turn = (across: number, down: number): string =>
    `a${corner} ${corner} 0 0 1 ${across * corner} ${down * corner}`;
  const [across, down] = [width - 2 * corner, height - 2 * corner];
  return `M${x + corner} ${y}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}Z`;
}

export const sparkle = (x: number, y: number, size: number): string =>
  `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}Z`;

export const cross = (x: number, y: number, arm: number): string =>
  `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;

export const moved = (transform: string, art: string): string =>
  transform ? `<g transform="${transform}">${art}</g>` : art;

/** The drawing, and its mirror image about a line down the picture. */
export const mirrored = (middle: number, art: string): string => art + moved(`matrix(-1 0 0 1 ${2 * middle} 0)`, art);

export function clipped(outline: string, art: string): string {
  const id = Array.from(outline).reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1e9, 0);
  return `<clipPath id="c${id}"><path d="${outline}"/></clipPath><g clip-path="url(#c${id})">${art}</g>`;
}

/** A shape that is lit from the upper left. `depth` is the width of its shadow. */
export const solid = (outline: string, fill: string, depth: number): string =>
  wash(outline, fill) +
  clipped(outline, wash(outline, INK, 0.17) + moved(`translate(${-depth} ${-0.6 * depth})`, wash(outline, fill))) +
  line(outline);

/** A shape that lies wholly in shadow. */
export const shaded = (outline: string, fill: string): string =>
  wash(outline, fill) + wash(outline, INK, 0.22) + line(outline);

/** A canvas needs the image to have a size of its own. */
export function cartoonUrl(width: number, height: number, pen: number, art: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" stroke="${INK}" stroke-width="${pen}" stroke-linejoin="round" stroke-linecap="round">${art}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
