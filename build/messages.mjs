/** A failure whose message tells the user the cause and the fix, so it is shown without a stack. */
export class SetupError extends Error {}

/**
 * Writes to stderr, so that stdout belongs to the program the user asked for.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`${message}\n`);
}
