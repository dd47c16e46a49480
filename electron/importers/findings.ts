/** Where a cell is, counted from 1 as a spreadsheet does. Row 0 is a header that was only assumed. */
export interface FileLocation {
  row: number;
  column?: number;
  heading?: string;
}

/** Something to tell the referee about a file. */
export interface Finding {
  /** A problem stops the import; the other kinds do not. */
  kind: 'problem' | 'unknown-column' | 'kept-as-note' | 'left-out' | 'assumed';
  message: string;
  place?: FileLocation;
}

/** Thrown when nothing of a file can be read. Its message is written for the referee. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly place?: FileLocation,
  ) {
    super(message);
  }
}

export const isProblem = (finding: Finding): boolean => finding.kind === 'problem';

/** A file's own text, short and printable enough for a message. */
export const quoted = (text: string): string =>
  `"${text.slice(0, 80).replace(/\p{Cc}/gu, ' ')}${text.length > 80 ? '…' : ''}"`;

/** 1 is A and 27 is AA. */
export const columnLetters = (column: number): string =>
  column < 1 ? '' : columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));

/** `row 4, column C ("Move"): …` */
export function describeFinding({ message, place }: Finding): string {
  if (!place?.row) return message;
  const column = place.column ? `, column ${columnLetters(place.column)}` : '';
  return `row ${place.row}${column}${place.heading ? ` (${quoted(place.heading)})` : ''}: ${message}`;
}
