import { statSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EMPTY_SCENE } from '#shared/scuffle/sheets';
import { sessionOn } from '../../session/testing/club';
import {
  backupsFolder,
  campaignFile,
  gameFile,
  OPPONENTS,
  pointFile,
  previousFile,
  SETTINGS,
  summariesFile,
} from '../layout';
import { temporaryFolder } from '../testing/folder';

/** A scuffle of five steps, whose only restore point is from its start. */
async function played() {
  const folder = temporaryFolder();
  const club = await sessionOn(folder.store());
  const { id } = await club.ask('scuffle.example');
  await club.play(5);
  await club.store.idle();
  const campaign = club.session.campaign.saved.id;
  const path = gameFile(campaign, id);
  const edit = (change) => folder.put(path, JSON.stringify(change(JSON.parse(folder.text(path)))));
  return { ...club, folder, id, campaign, path, edit, restart: () => sessionOn(folder.store()) };
}

const takeOffer = ({ ask }, { file, remedies }) => ask('recovery.repair', { file, remedy: remedies[0].label });

test.each([
  ['its previous save', false, 4, /save before the last .* has 4 steps\. The last step is missing/],
  ['a restore point', true, 0, /restore point .* has 0 steps\. The last 5 steps are missing/],
])('a game that is cut short comes back from %s, with the loss counted', async (_, both, steps, told) => {
  const { folder, path, id, restart } = await played();
  folder.put(path, folder.text(path).slice(0, 900));
  if (both) folder.put(previousFile(path), '');
  const again = await restart();
  const [problem] = await again.problems();
  expect(problem.remedies[0].outcome).toMatch(told);
  expect(await takeOffer(again, problem)).toMatchObject({
    problems: [],
    messages: [{ text: expect.stringMatching(told) }],
  });
  expect(await again.stepsOf(id)).toBe(steps);
});

test('a game with no good copy can be left out, and is then not missed', async () => {
  const { folder, path, campaign, ask, store, restart } = await played();
  await ask('home');
  await store.idle();
  for (const file of [path, previousFile(path)]) folder.put(file, '{');
  folder.remove(backupsFolder(campaign));
  const again = await restart();
  const [problem] = await again.problems();
  expect(problem.remedies).toEqual([{ label: 'Leave the game out', outcome: expect.stringContaining('no good copy') }]);
  expect(await takeOffer(again, problem)).toMatchObject({ problems: [], campaign: { games: [] } });
});

test('a game that decays with its size and date unchanged is still found out', async () => {
  const { folder, path, ask, store, restart } = await played();
  const file = join(folder.root, path);
  utimesSync(file, 1e9, 1e9);
  await ask('home');
  await store.idle();
  folder.put(path, Buffer.alloc(statSync(file).size));
  utimesSync(file, 1e9, 1e9);
  expect(await (await restart()).problems()).toMatchObject([{ file: path }]);
});

test('with no copy of campaign.json, the crew and Heat are rebuilt from the games', async () => {
  const { folder, campaign, session, ask, store, restart } = await played();
  await ask('party.change', { change: { do: 'add-example-crew' } });
  await ask('scuffle.create', { scene: EMPTY_SCENE, heroes: ['quinn', 'sandy'] });
  session.act({ do: 'submit', command: { do: 'set-heat', heat: 2 } });
  await store.idle();
  for (const gone of [campaignFile(campaign), previousFile(campaignFile(campaign)), backupsFolder(campaign)])
    folder.remove(gone);
  const again = await restart();
  const home = await takeOffer(again, (await again.problems())[0]);
  expect(home).toMatchObject({ problems: [], party: { heat: 2, crew: [{ id: 'quinn' }, { id: 'sandy' }] } });
  expect(home.campaign.games).toHaveLength(2);
});

test('no file of a newer format is changed, but a good copy is offered', async () => {
  const { folder, campaign, id, path, restart } = await played();
  const files = [path, summariesFile(campaign), OPPONENTS, SETTINGS, pointFile(campaign, 1)];
  for (const file of files) folder.put(file, '{"format":3}');
  const again = await restart();
  await again.ask('scuffle.example');
  await again.store.idle();
  const problems = await again.problems();
  expect(Object.fromEntries(problems.map(({ file, remedies }) => [file, remedies[0]?.label]))).toStrictEqual({
    [SETTINGS]: undefined,
    [path]: 'Use the good copy',
    [OPPONENTS]: 'Start the list afresh',
    [pointFile(campaign, 1)]: undefined,
  });
  await expect(again.ask('scuffle.forget-opponent', { name: 'Any' })).rejects.toThrow('a newer version');
  await again.session.openCampaign(campaign);
  await again.store.idle();
  expect(files.map(folder.text)).toEqual(files.map(() => '{"format":3}'));
  await takeOffer(
    again,
    problems.find(({ file }) => file === path),
  );
  expect(await again.stepsOf(id)).toBe(4);
});

test('a step under way that no longer fits its schema is cancelled, and the game opens', async () => {
  const { edit, id, restart } = await played();
  edit((game) => ({
    ...game,
    pending: { command: { do: 'teleport' }, waived: [], answers: {}, prompted: false, step: 5 },
  }));
  const { session } = await restart();
  expect((await session.openGame(id)).notice).toContain('had to be cancelled');
  expect(session.loaded.game.record.cursor).toBe(5);
});

test('a game saved by an editor opens, and a wrong value in it is named with its place', async () => {
  const { folder, path, id, restart } = await played();
  const reversed = Object.fromEntries(Object.entries(JSON.parse(folder.text(path))).reverse());
  const edited = `\uFEFF${JSON.stringify(reversed, null, 2).replaceAll('\n', '\r\n')}`;
  folder.put(path, edited);
  expect(await (await restart()).stepsOf(id)).toBe(5);
  folder.put(path, edited.replace('"note": "Step 3"', '"note": 3'));
  expect((await (await restart()).problems())[0].text).toContain('entries[2].command.changes.note: ');
});

test('files over the limits are refused, but brackets in a note are not nesting', async () => {
  const { folder, path, edit, restart } = await played();
  const complaints = async () => (await (await restart()).problems()).map(({ text }) => text).join();
  edit((game) => ({ ...game, note: `\\"${'['.repeat(500)}` }));
  expect(await complaints()).toBe('');
  folder.put(path, '['.repeat(1e6));
  expect(await complaints()).toContain('nested deeper than the limit of 64');
  truncateSync(join(folder.root, path), 129 * 2 ** 20);
  expect(await complaints()).toContain('larger than the limit of 128 MB');
});

test('a face that its die does not have is named with its place, and a possible one still opens', async () => {
  const { folder, path, id, session, store, restart } = await played();
  session.act({ do: 'submit', command: { do: 'round', outlook: 'evenly-matched' } });
  session.act({ do: 'chance' });
  await store.idle();
  const saved = folder.text(path);
  async function complaintAfter(change) {
    const game = JSON.parse(saved);
    change(game.entries[5]);
    folder.put(path, JSON.stringify(game));
    const again = await restart();
    return (await again.problems())[0]?.text ?? (await again.stepsOf(id));
  }
  const inEvent = (face) => (entry) => (entry.events[0].rolls[0].faces[0] = face);
  const inAnswer = (face) => (entry) => (entry.answers[Object.keys(entry.answers)[0]] = face);
  expect(await complaintAfter(inEvent(9))).toContain('entries[5].events[0]: a d6 has no 9');
  expect(await complaintAfter(inAnswer(9))).toMatch(/entries\[5\]\.answers\.\S+: a d6 has no 9/);
  for (const face of [1, 6]) {
    for (const edit of [inEvent, inAnswer]) expect(await complaintAfter(edit(face))).toBeGreaterThanOrEqual(6);
  }
});
