/** A failure that is expected, as a value: its message is written for the referee. */
export type Result<T> = { ok: true; value: T } | { ok: false; error: string };

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });
export const fail = (error: string): Result<never> => ({ ok: false, error });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
