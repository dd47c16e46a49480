/** Milliseconds on the clock that the pages use too, so that times from different processes can be subtracted. */
export const now = () => performance.timeOrigin + performance.now();
