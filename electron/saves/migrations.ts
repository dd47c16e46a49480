type Fields = Record<string, unknown>;

/** Turns a file of one format into the next. The end of `path`, such as `games/<id>.json`, tells its kind. */
export type Migration = (data: Fields, path: string) => Fields;

/** The step from format 1 to 2 goes first. Adding one raises the format that the app writes. */
export const MIGRATIONS: readonly Migration[] = [];

export const migrate = (steps: readonly Migration[], data: Fields, format: number, path: string): Fields =>
  steps.slice(format - 1).reduce((older, step) => step(older, path), data);
