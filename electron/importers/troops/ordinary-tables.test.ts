import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { imported } from '../testing/files';

const fixture = (name) => readFileSync(new URL(`../testing/tables/${name}`, import.meta.url));

test.each(Object.entries(JSON.parse(fixture('expected.json').toString())))('reads %s', async (name, profiles) => {
  expect(await imported(fixture(name), {}, name)).toMatchObject({ problems: [], profiles });
});
