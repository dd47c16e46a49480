import { readdirSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EMPTY_SCENE } from '#shared/scuffle/sheets';
import { sessionOn } from '../session/testing/club';
import { campaignFile, folderOf, gameFile, gamesFolder, SCENARIOS, SET_ASIDE } from './layout';
import { temporaryFolder } from './testing/folder';

/** A scuffle that is open at 9 steps, and its file as a second laptop has it, at 44. */
async function twoLaptops() {
  const [folder, laptop] = [temporaryFolder(), temporaryFolder()];
  const club = await sessionOn(folder.store());
  const { id, title } = await club.ask('scuffle.example');
  await club.play(9);
  await club.store.idle();
  await cp(folder.root, laptop.root, { recursive: true });
  const other = await sessionOn(laptop.store());
  await other.session.openGame(id);
  await other.play(35);
  const campaign = club.session.campaign.saved.id;
  const path = gameFile(campaign, id);
  return { ...club, folder, id, title, campaign, path, theirs: laptop.text(path) };
}

async function stepsOfAll({ ask, stepsOf }) {
  const steps = [];
  for (const { id } of (await ask('home')).campaign.games) steps.push(await stepsOf(id));
  return steps.sort((a, b) => a - b);
}

test.each([
  ['Keep both', [10, 44]],
  ['Use the other version', [44]],
  ['Keep this version', [10]],
])('a game that is replaced while it is open is not written over: %s', async (remedy, steps) => {
  const club = await twoLaptops();
  const { folder, store, path, theirs, title, ask, play, problems } = club;
  folder.put(path, theirs);
  await play();
  expect(store.outside.warning).toContain('Both versions are kept');
  const [problem, ...others] = await problems();
  expect([problem.title, others, store.outside.warning]).toEqual([`“${title}” has two versions`, [], null]);
  expect(problem.remedies.map(({ outcome }) => /\d+ steps/.exec(outcome)?.[0])).toEqual([
    '44 steps',
    '44 steps',
    '10 steps',
  ]);
  await ask('recovery.repair', { file: problem.file, remedy });
  expect([await stepsOfAll(club), await problems()]).toEqual([steps, []]);
  expect(readdirSync(join(folder.root, SET_ASIDE)).map((name) => folder.text(join(SET_ASIDE, name)))).toContain(theirs);
});

test('two versions of a campaign are told apart by their plans, and the parts that differ are named', async () => {
  const folder = temporaryFolder();
  const { session, store, ask, problems } = await sessionOn(folder.store());
  await ask('plan.ready-campaign');
  await store.idle();
  const path = campaignFile(session.campaign.saved.id);
  const theirs = folder.text(path);
  const { plan } = await ask('plan.open');
  await ask('plan.save', { plan: { ...plan, places: [] }, label: 'Clear the plan' });
  await ask('plan.set-flag', { flag: 'a secret', on: true });
  await store.idle();
  folder.put(path.replace('.json', ' 2.json'), theirs);
  const [problem] = await problems();
  expect(problem.remedies.map(({ outcome }) => /(\d+) places/.exec(outcome)[1])).toEqual([
    `${plan.places.length}`,
    '0',
  ]);
  expect(JSON.stringify(problem)).toContain('What differs: The plan’s places. The flags that are set. The other');
});

test('with both versions of a scuffle kept, what it did to the crew counts once', async () => {
  const folder = temporaryFolder();
  const { session, store, ask, play, problems } = await sessionOn(folder.store());
  const { id } = await ask('scuffle.create', { scene: EMPTY_SCENE, heroes: [] });
  session.act({ do: 'submit', command: { do: 'set-heat', heat: 2 } });
  await store.idle();
  const path = gameFile(session.campaign.saved.id, id);
  folder.put(path.replace('.json', ' 2.json'), folder.text(path));
  await play();
  const { campaign, party } = await ask('recovery.repair', { file: (await problems())[0].file, remedy: 'Keep both' });
  expect([campaign.games.length, party.heat]).toEqual([2, 2]);
});

test('a file that is rewritten as it was, or changed while it is not open, is no conflict', async () => {
  const { folder, store, path, id, theirs, ask, play, problems, stepsOf } = await twoLaptops();
  const mine = folder.text(path);
  folder.remove(path);
  folder.put(path, mine);
  await play();
  await ask('home');
  folder.put(path, theirs);
  expect(await stepsOf(id)).toBe(44);
  await play();
  expect([store.outside.warning, await problems()]).toEqual([null, []]);
});

test.each([
  ['Dropbox', ' (Sam’s conflicted copy 2026-03-01)'],
  ['OneDrive', '-LAPTOP'],
  ['iCloud', ' 2'],
  ['Syncthing', '.sync-conflict-20260301-193000-ABCDEFG'],
])('a conflict copy from %s is offered, and goes out in an export', async (_, suffix) => {
  const { folder, campaigns, campaign, id, theirs, problems } = await twoLaptops();
  folder.put(join(gamesFolder(campaign), `${id}${suffix}.json`), theirs);
  expect(await problems()).toMatchObject([{ title: expect.stringContaining('has two versions') }]);

  const { file } = await campaigns.exportTo(campaign, join(folder.root, 'out.sorcampaign'), 'used');
  const there = await sessionOn(temporaryFolder().store());
  await there.ask('campaign.import', { file });
  await there.ask('recovery.repair', { file: (await there.problems())[0].file, remedy: 'Keep both' });
  expect(await stepsOfAll(there)).toEqual([9, 44]);
});

test('the campaign’s own file and a scenario in the editor are kept too', async () => {
  const { folder, store, campaign, ask, problems } = await twoLaptops();
  const id = await ask('scenario.create', {});
  const scenario = await ask('scenario.open', { id });
  await store.idle();
  const file = join(SCENARIOS, `${id}.json`);
  folder.put(file, folder.text(file).replace(scenario.rules.name, 'Theirs'));
  folder.put(campaignFile(campaign), folder.text(campaignFile(campaign)).replace('My campaign', 'Their campaign'));
  await ask('scenario.save', { id, scenario: { ...scenario, rules: { ...scenario.rules, name: 'Mine' } } });
  await ask('journal.next-time', { text: 'Mine' });
  await store.idle();
  const [own, library] = await problems();
  const home = await ask('recovery.repair', { file: own.file, remedy: 'Use the other version' });
  expect(home.campaign.name).toBe('Their campaign');
  await ask('recovery.repair', { file: library.file, remedy: 'Keep both' });
  const names = (await ask('scenario.list')).offers.map(({ name }) => name);
  expect([names.slice(0, 2).sort(), await problems()]).toEqual([['Mine', 'Theirs (other version)'], []]);
});

test.each([0, 1])(
  'with the campaign’s folder deleted and %i more steps played, the lost games are named',
  async (more) => {
    const club = await twoLaptops();
    const { folder, store, session, campaign, id, ask, play, problems } = club;
    await ask('journal.edit', { id: (await ask('scuffle.example')).id, changes: { title: 'The other one' } });
    await session.openGame(id);
    await store.idle();
    folder.remove(folderOf(campaign));
    await play(more);
    const found = await problems();
    expect(found).toMatchObject([
      { text: expect.stringContaining('1 game: “The other one”') },
      { file: campaignFile(campaign) },
    ]);
    expect(JSON.stringify(found)).not.toContain('nothing is lost');
    for (const { file, remedies } of found) await ask('recovery.repair', { file, remedy: remedies[0].label });
    await store.idle();
    expect([await stepsOfAll(await sessionOn(folder.store())), await problems()]).toEqual([[9 + more], []]);
  },
);
