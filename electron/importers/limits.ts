export const MB = 2 ** 20;

/** docs/import.md states these. */
export const LIMITS = {
  tableBytes: 10 * MB,
  unpackedBytes: 20 * MB,
  workbookParts: 1000,
  sheets: 50,
  rows: 5000,
  columns: 200,
  mapBytes: 256 * MB,
  squares: 1000,
  segments: 50_000,
  /** The largest canvas that Chromium draws. */
  pixelsASide: 16_384,
  pixels: 150_000_000,
};

export const figure = (n: number): string => n.toLocaleString('en');
