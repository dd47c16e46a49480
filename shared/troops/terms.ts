/** The id of the roster that comes with the app, and cannot be changed. */
export const STARTER = 'starter';

export const MOST_TROOPS = 500;

/** The most factions or sections of one table that can become a roster each. */
export const MOST_ROSTERS_IMPORTED = 50;

/** What an imported event is called if the table gives it no name. */
export const UNNAMED_EVENT = 'Event';

/** The encodings that the preview offers when it had to guess. */
export const ENCODINGS = {
  'utf-8': 'Unicode, UTF-8',
  'utf-16': 'Unicode, UTF-16',
  'windows-1252': 'Western',
  macintosh: 'Mac Western',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  gbk: 'Chinese, GBK',
  big5: 'Chinese, Big5',
};
