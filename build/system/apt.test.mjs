import { expect, test } from 'vitest';
import { installCommand, preferRenamed } from './apt.mjs';

test('a library goes by its new name where the system has one', () => {
  expect(preferRenamed(['libasound2', 'libnss3'], ['libasound2t64'])).toEqual(['libasound2t64', 'libnss3']);
});

test('the printed command is whole', () => {
  expect(installCommand(['openbox', 'xdotool'])).toBe(
    'sudo apt-get update && sudo apt-get install -y --no-install-recommends openbox xdotool',
  );
});
