/** `high` wins if the two cross. */
export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
