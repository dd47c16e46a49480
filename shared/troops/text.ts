// A troop's names and notes. The editor and the importer tidy them alike, so that an export reads back equal.

/** Takes out what is invisible, and leaves what the author typed. */
export const tidyText = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Cc}\[[\d;]*m|(?![\n\t])[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu, '')
    .replace(/[\u00a0\u2009\u202f]/g, ' ')
    .normalize('NFC')
    .trim();

export const tidyName = (text: string): string => tidyText(text).replace(/\s+/g, ' ');

export const meansNothing = (text: string): boolean => /^([-–—]*|none|n\/?a|nil|null)$/i.test(text);

export const meansNoLimit = (text: string): boolean =>
  meansNothing(text) || /^(unlimited|no limit|any|infinite|∞|los|line of sight)$/i.test(text);

/** In notation, case, the width of a digit and a spreadsheet's leading apostrophe carry no meaning. */
export const asNotation = (text: string): string =>
  tidyName(text)
    // Without the space, normalising would join the digits: 6½ into 61/2, and a footnoted 12¹ into 121.
    .replace(/(?<=\d)(?=\p{No})/gu, ' ')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^'/, '');
