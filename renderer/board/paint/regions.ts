import type { Table } from '#shared/battle/model';
import type { Edge } from '#shared/battle/terms';
import type { Scene } from '#shared/battle/views';
import { between, boxAround, boxesMeet, TOLERANCE, type Point, type Segment } from '#shared/geometry/points';
import { edgesOf, type Outline } from '#shared/geometry/polygons';
import { allToView, toView, visibleBox } from '../camera';
import { emOf, factionIn, type Viewport } from '../figure-layout';
import type { LabelSpace } from '../label-space';
import { paintLabel, type Label } from './labels';
import { faded, fill, isolated, stroke, trace, traceOutline, unitOf } from './canvas';
import { clipToTable } from './terrain/table';
import { theme } from './theme';

function edgeOf({ width, height }: Table, edge: Edge): Segment {
  if (edge === 'north' || edge === 'south') {
    const y = edge === 'north' ? 0 : height;
    return [
      [0, y],
      [width, y],
    ];
  }
  const x = edge === 'west' ? 0 : width;
  return [
    [x, 0],
    [x, height],
  ];
}

/** The sides of a zone that do not run along the table's edge. */
function innerEdges({ width, height }: Table, outline: Outline): Segment[] {
  return edgesOf(outline).filter((edge) => {
    const [x, y] = between(...edge, 0.5);
    return Math.min(x, y, width - x, height - y) > TOLERANCE;
  });
}

/** Deployment zones and exit edges. */
export function paintRegions(ctx: CanvasRenderingContext2D, viewport: Viewport, { table, zones, exits }: Scene): void {
  const unit = unitOf(viewport);
  isolated(ctx, () => {
    clipToTable(ctx, viewport.camera, table);
    for (const { side, outline } of zones) {
      traceOutline(ctx, allToView(viewport.camera, outline));
      faded(ctx, side === 'red' ? 0.22 : 0.17, () => fill(ctx, factionIn(viewport, side).colours.fill));
      for (const innerEdge of innerEdges(table, outline)) {
        trace(ctx, allToView(viewport.camera, innerEdge));
        stroke(ctx, factionIn(viewport, side).colours.text, 1.6 * unit, [8 * unit, 6 * unit]);
      }
    }
    exits.forEach(({ side, edge }, index) => {
      const shared = exits.slice(0, index).some((other) => other.edge === edge);
      trace(ctx, allToView(viewport.camera, edgeOf(table, edge)));
      // Half of the width falls outside the table, and is clipped away.
      stroke(ctx, factionIn(viewport, side).colours.text, 10 * unit, shared ? [16 * unit, 16 * unit] : []);
    });
  });
}

const INWARD: Record<Edge, Point> = { north: [0, 1], east: [-1, 0], south: [0, -1], west: [1, 0] };
const SHARES_ALONG = [0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95];
/** In ems: how much further in a label stands to leave the grid's letters or numbers clear, and then units. */
const FURTHER_IN = [1.2, 3, 5, 7];

export function paintRegionLabels(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  { table, zones, exits }: Scene,
  space: LabelSpace,
): void {
  const visible = visibleBox(viewport.camera, viewport.view);
  const near = 9 * unitOf(viewport);
  const gaps = [0, ...FURTHER_IN].map((ems) => near + ems * emOf(viewport));

  /** `sides` are the directions in which the label may stand off the line, best first. */
  function along(line: Segment, sides: readonly Point[], label: Label): void {
    if (!boxesMeet(visible, boxAround(line))) return;
    const spots = SHARES_ALONG.map((share) => toView(viewport.camera, between(...line, share)));
    paintLabel(ctx, viewport, label, (size) => {
      const offset = ([dx, dy]: Point, gap: number): Point[] =>
        spots.map(([x, y]) => [x + dx * (size.width / 2 + gap), y + dy * (size.height / 2 + gap)]);
      return space.among(
        size,
        gaps.flatMap((gap) => sides.flatMap((side) => offset(side, gap))),
      );
    });
  }

  for (const { side, outline, label } of zones) {
    const [innerEdge = edgeOf(table, side === 'red' ? 'north' : 'south')] = innerEdges(table, outline);
    const across = innerEdge[0][0] === innerEdge[1][0] ? [INWARD.east, INWARD.west] : [INWARD.north, INWARD.south];
    along(innerEdge, [[0, 0], ...across], {
      text: label,
      ink: factionIn(viewport, side).colours.text,
      ground: theme('bg'),
    });
  }
  for (const { side, edge } of exits) {
    const text = `Exit for ${factionIn(viewport, side).tag}`;
    along(edgeOf(table, edge), [INWARD[edge]], {
      text,
      icon: edge,
      ink: factionIn(viewport, side).colours.text,
      ground: theme('bg'),
    });
  }
}
