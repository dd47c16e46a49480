import type { Box } from '#shared/geometry/points';

/** Whole pixels, counted from the table's north-west corner at `scale` to a centimetre. */
export interface Pane {
  scale: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export const boxOf = ({ scale, x, y, width, height }: Pane, margin = 0): Box => ({
  left: x / scale - margin,
  top: y / scale - margin,
  right: (x + width) / scale + margin,
  bottom: (y + height) / scale + margin,
});

export function eachCell(box: Box, step: number, visit: (column: number, row: number) => void): void {
  for (let row = Math.floor(box.top / step); row * step <= box.bottom; row++) {
    for (let column = Math.floor(box.left / step); column * step <= box.right; column++) visit(column, row);
  }
}
