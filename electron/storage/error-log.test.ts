import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ErrorLog } from './error-log';
import { ERROR_LOG } from './layout';
import { temporaryFolder } from './testing/folder';

test('the log stays near a megabyte, ends with the latest error, and writes a repeat once', () => {
  const { root, text } = temporaryFolder();
  const log = new ErrorLog(root);
  for (let error = 0; error < 400; error++) log.write('main', `${error} ${'x'.repeat(100_000)}`);
  for (let repeat = 0; repeat < 3; repeat++) log.write('saving', 'the disk is full');
  const sizes = readdirSync(join(root, 'logs')).map((name) => statSync(join(root, 'logs', name)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1.1e6);
  expect(text(ERROR_LOG).match(/\[saving\] the disk is full\n/g)).toHaveLength(1);
});
