import type { Scenario, Piece, Table } from '#shared/battle/model';
import {
  between,
  boxAround,
  boxCentre,
  boxesMeet,
  distance,
  TOLERANCE,
  wholeBox,
  type Point,
} from '#shared/geometry/points';
import { convexHull, edgesOf, type Outline } from '#shared/geometry/polygons';
import { clearlyApart, contacts, distanceToSegment } from '#shared/geometry/segments';
import { count } from '#shared/words';
import type { ProblemWithFix } from './problem';

export const pieceName = ({ name, kind }: Piece): string => (name?.trim() ? `“${name}”` : `the ${kind}`);

export const isOffTable = (table: Table, points: Outline): boolean =>
  !boxesMeet(boxAround(points, -TOLERANCE), wholeBox(table));

function selfCrossing(outline: Outline): Point | null {
  const edges = edgesOf(outline).filter(([from, to]) => distance(from, to) > TOLERANCE);
  for (const [index, edge] of edges.entries()) {
    for (const other of edges.slice(index + 2, index === 0 ? -1 : undefined)) {
      const [share] = clearlyApart(edge, other, 0) ? [] : contacts(edge, other);
      if (share !== undefined) return between(...edge, share);
    }
  }
  return null;
}

const isFlat = (outline: Outline): boolean =>
  edgesOf(convexHull(outline)).some((edge) => outline.every((corner) => distanceToSegment(edge, corner) <= TOLERANCE));

function pieceProblems(scenario: Scenario, piece: Piece): ProblemWithFix[] {
  const { table } = scenario;
  const { id, outline } = piece;
  const becoming = (outlines: Outline[]): Scenario => {
    const changed = outlines.map((corners) => ({ ...piece, outline: [...corners] }));
    return {
      ...scenario,
      table: { ...table, terrain: table.terrain.flatMap((each) => (each === piece ? changed : each)) },
    };
  };
  const box = boxAround(outline);
  if (isOffTable(table, outline)) {
    const dx = Math.max(-box.left, Math.min(0, table.width - box.right));
    const dy = Math.max(-box.top, Math.min(0, table.height - box.bottom));
    const [x, y] = boxCentre(box);
    return [
      {
        id: `off-table:${id}`,
        title: 'Terrain is off the table',
        text: `All of ${pieceName(piece)} lies beyond the edge.`,
        place: { tab: 'terrain', at: [x + dx, y + dy], piece: id },
        fix: { label: 'Bring it back', apply: () => becoming([outline.map((at) => [at[0] + dx, at[1] + dy])]) },
      },
    ];
  }
  if (isFlat(outline)) {
    return [
      {
        id: `flat:${id}`,
        title: 'An outline has no inside',
        text: `The corners of ${pieceName(piece)} are all on one line.`,
        place: { tab: 'terrain', at: boxCentre(box), piece: id },
        fix: { label: 'Remove it', apply: () => becoming([]) },
      },
    ];
  }
  const crossing = selfCrossing(outline);
  if (!crossing) return [];
  return [
    {
      id: `crosses:${id}`,
      title: 'An outline crosses itself',
      text: `It is not clear what is inside ${pieceName(piece)}.`,
      place: { tab: 'terrain', at: crossing, piece: id },
      fix: { label: 'Use its outer shape', apply: () => becoming([convexHull(outline)]) },
    },
  ];
}

function strayWalls(scenario: Scenario): ProblemWithFix[] {
  const { table } = scenario;
  const walls = table.walls.filter(({ points }) => boxesMeet(boxAround(points), wholeBox(table)));
  if (walls.length === table.walls.length) return [];
  return [
    {
      id: 'walls-off-table',
      title: 'Walls are off the table',
      text: `${count(table.walls.length - walls.length, 'wall lies', 'walls lie')} wholly beyond the edge.`,
      place: { tab: 'terrain' },
      mild: true,
      fix: { label: 'Remove them', apply: () => ({ ...scenario, table: { ...table, walls } }) },
    },
  ];
}

export const terrainProblems = (scenario: Scenario): ProblemWithFix[] => [
  ...scenario.table.terrain.flatMap((piece) => pieceProblems(scenario, piece)),
  ...strayWalls(scenario),
];
