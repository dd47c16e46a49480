/** The id of the roster that comes with the app, and cannot be changed. */
export const STARTER = 'starter';

export const MOST_TROOPS = 500;

/** What a file may be read as, where it does not prove its own. */
export const ENCODINGS = {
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
