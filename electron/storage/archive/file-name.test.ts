import { expect, test } from 'vitest';
import { safeFileName } from './file-name';

test.each([
  ['The Tolliver Run', 'The Tolliver Run'],
  ['Rim / Wars: 二', 'Rim Wars 二'],
  ['حرب النجوم', 'حرب النجوم'],
  ['a<b>c"d\\e|f?g*h\ni', 'a b c d e f g h i'],
  ['../../up', 'up'],
  ['To be continued...', 'To be continued'],
  ['Con', 'Con_'],
  ['nul.old', 'nul_.old'],
  [' COM¹ ', 'COM¹_'],
  ['Conquest', 'Conquest'],
  ['gpj.\u202eexe', 'gpj.exe'],
  ['???', 'Untitled'],
  ['', 'Untitled'],
  ['星'.repeat(200), '星'.repeat(66)],
  ['👩‍🚀'.repeat(40), '👩‍🚀'.repeat(18)],
])('%j becomes %j', (name, safe) => expect(safeFileName(name)).toBe(safe));
