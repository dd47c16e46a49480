import type { Figure } from '#shared/battle/views';
import { distance, type Point } from '#shared/geometry/points';
import { toView } from '../camera';
import { baseBox, type Viewport } from '../figure-layout';
import type { Placed } from '../motion';
import { outlinedStroke, disc, faded, fill, isolated, stroke, traceCircle, traceOutline } from '../paint/canvas';
import { theme } from '../paint/theme';
import { cover } from './cover';
import { imageAt } from './images';
import { paintName, rowsBelow } from './names';

type Marker = NonNullable<Figure['marker']>;

const SPIKES = 14;
/** In badges. */
const THRONG = 2.2;

const spikesAround = ([x, y]: Point, radius: number): Point[] =>
  Array.from({ length: 2 * SPIKES }, (_, corner) => {
    const angle = (corner * Math.PI) / SPIKES;
    const reach = radius * (corner % 2 ? 0.87 : 1.06);
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });

const rimColour = ({ hero, bystander, out }: Marker): string =>
  theme(out ? 'text-2' : hero ? 'paper' : bystander ? 'gumption' : 'heat');

/** A hero's rim is smooth and an opponent's spiked, so that colour is not needed to tell them apart. */
function paintRim(ctx: CanvasRenderingContext2D, marker: Marker, centre: Point, radius: number): void {
  disc(ctx, [centre[0] + radius * 0.06, centre[1] + radius * 0.1], radius, '#0006');
  if (marker.hero || marker.bystander) traceCircle(ctx, centre, radius * 0.97);
  else traceOutline(ctx, spikesAround(centre, radius));
  fill(ctx, rimColour(marker));
  stroke(ctx, theme('ink'), radius * 0.06);
}

function paintPortrait(
  ctx: CanvasRenderingContext2D,
  { image, hero, out }: Marker,
  centre: Point,
  radius: number,
): void {
  const loaded = imageAt(image);
  disc(ctx, centre, radius, theme(out ? 'edge' : hero ? 'blue-fill' : 'toon-ray'));
  isolated(ctx, () => {
    ctx.clip();
    if (out) ctx.filter = 'grayscale(0.8)';
    if (loaded) cover(ctx, loaded, centre, { width: 2 * radius, height: 2 * radius });
  });
  stroke(ctx, theme('ink'), radius * 0.06);
}

function paintStand(ctx: CanvasRenderingContext2D, marker: Marker, centre: Point, radius: number): void {
  if (marker.hero || marker.bystander) traceCircle(ctx, centre, radius);
  else traceOutline(ctx, spikesAround(centre, radius));
  outlinedStroke(ctx, rimColour(marker), radius * 0.06, radius * 0.03);
}

/** Paints those of the figures that are free markers. */
export function paintMarkers(ctx: CanvasRenderingContext2D, viewport: Viewport, figures: readonly Placed[]): void {
  const markers = figures.flatMap(({ figure: { marker, name, base }, at, opacity }) => {
    if (!marker) return [];
    const centre = toView(viewport.camera, at);
    const { bottom } = baseBox(viewport, base, at);
    const foot = rowsBelow(viewport, [centre[0], bottom], 0.35);
    return [{ marker, name, opacity, centre, foot, radius: bottom - centre[1] }];
  });
  for (const { marker, opacity, centre, radius } of markers) {
    faded(ctx, opacity, () => {
      if (viewport.outlines) {
        paintStand(ctx, marker, centre, radius);
      } else {
        paintRim(ctx, marker, centre, radius);
        paintPortrait(ctx, marker, centre, radius * 0.8);
      }
      if (!marker.secret) return;
      traceCircle(ctx, centre, radius * 1.2);
      outlinedStroke(ctx, theme('secret'), radius * 0.07, radius * 0.03, [radius * 0.22, radius * 0.15]);
    });
  }
  if (viewport.badge === 0) return;
  // After the portraits, so that in a crowd none hides a neighbour's name.
  // Far out on a map, the names of a throng would hide its faces.
  const isInThrong = ({ centre, radius }: (typeof markers)[number]): boolean =>
    radius < viewport.badge &&
    markers.some((other) => other.centre !== centre && distance(other.centre, centre) < THRONG * viewport.badge);
  const feet = markers.map(({ foot }) => foot);
  for (const { marker, name, opacity, foot } of markers.filter((each) => !isInThrong(each))) {
    faded(ctx, opacity, () => {
      const [ink, ground] = marker.hero ? [theme('ink'), theme('paper')] : [theme('paper'), theme('ink')];
      const under = name ? paintName(ctx, viewport, name, foot, feet, ink, ground) : foot;
      if (marker.secret) paintName(ctx, viewport, 'Not on TV', under, [], theme('secret'), theme('secret-wash'));
    });
  }
}
