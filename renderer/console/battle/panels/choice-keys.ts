const DIGITS = Array.from('123456789');
/** Those that no other key of a battle uses. */
const LETTERS = Array.from('abdjktz');

/**
 * The key for each option of a choice, given the number on its unit's badge, if it shows one. A digit never stands
 * beside another number: a unit takes its own, or a letter if that is too long or is on two options.
 */
export function choiceKeys(badges: readonly (number | undefined)[]): (string | undefined)[] {
  const digits = DIGITS.filter((digit) => !badges.includes(Number(digit)));
  const letters = [...LETTERS];
  return badges.map((badge) => {
    if (!badge) return digits.shift() ?? letters.shift();
    return badge < 10 && badges.indexOf(badge) === badges.lastIndexOf(badge) ? `${badge}` : letters.shift();
  });
}
