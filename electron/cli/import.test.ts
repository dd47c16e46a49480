import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HEADER, mapFile, PROFILE, row, table } from '../importers/testing/files';
import { temporaryFolder } from '../storage/testing/folder';
import { importCommand } from './import';

async function run(...args) {
  const lines = { out: [], errors: [] };
  const status = await importCommand(args, {
    print: (line) => lines.out.push(JSON.parse(line)),
    error: (line) => lines.errors.push(line),
  });
  return { status, ...lines };
}

const importing = (content, ...options) => run(temporaryFolder().put('file', content), ...options);

test('prints troops, and a notice is no failure', async () => {
  const text = table([HEADER.concat('Points', 'Reach'), row().concat('5', '30')]);
  expect(await importing(text, '--column', 'Reach=Range')).toEqual({
    status: 0,
    out: [{ kind: 'troops', profiles: [{ ...PROFILE, range: 30 }] }],
    errors: [expect.stringContaining('column E ("Range")'), expect.stringContaining('column O ("Points")')],
  });
});

test('lists the profiles of each faction', async () => {
  const text = table([HEADER.concat('Faction'), row().concat('Empire'), row().concat('Rebels')]);
  const rosters = [
    { name: 'Empire', profiles: [0] },
    { name: 'Rebels', profiles: [1] },
  ];
  expect((await importing(text)).out).toEqual([{ kind: 'troops', profiles: [PROFILE, PROFILE], rosters }]);
});

test('prints a map', async () => {
  expect(JSON.stringify((await importing(mapFile())).out)).toBe(
    '[{"kind":"map","squares":[4,3],"walls":[[[1,1],[2,1],[2,2.5]]],"doors":[{"ends":[[0,1],[1,1]],"open":false}],"image":"png"}]',
  );
});

test('prints no troops when one cannot be read', async () => {
  expect(await importing(table([HEADER, row(), row({ Name: 'Scouts', Move: 'far' })]))).toEqual({
    status: 1,
    out: [],
    errors: [expect.stringContaining('row 3, column C ("Move"): "far"')],
  });
});

test.each([[[]], [['a', 'b']], [['a', '--fast']], [['a', '--column', 'Pts=points']]])('%j is misuse', async (args) => {
  expect((await run(...args)).status).toBe(2);
});

test('says when the file is missing, a folder or too large', async () => {
  const folder = temporaryFolder();
  const huge = folder.put('huge.uvtt', '');
  truncateSync(huge, 257 * 2 ** 20);
  const files = { 'no such file': join(folder.root, 'none.csv'), 'a folder': folder.root, '256 MB': huge };
  for (const [why, file] of Object.entries(files)) {
    expect(await run(file)).toEqual({ status: 1, out: [], errors: [expect.stringContaining(why)] });
  }
});
