/** A length to a tenth of a millimetre, which is as finely as places are saved. */
export const hundredths = (length: number): number => Math.round(length * 100) / 100;
