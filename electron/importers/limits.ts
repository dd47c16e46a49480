import { MAP_LIMITS } from '#shared/maps';

export const MB = 2 ** 20;

/** docs/guide/import.md states these. */
export const LIMITS = {
  tableBytes: 10 * MB,
  unpackedBytes: 20 * MB,
  workbookParts: 1000,
  sheets: 50,
  workbookCells: 1_000_000,
  rows: 5000,
  columns: 200,
  mapBytes: MAP_LIMITS.megabytes * MB,
  squares: 1000,
  segments: MAP_LIMITS.segments,
};
