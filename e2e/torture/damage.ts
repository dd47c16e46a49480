import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { sessionOn, webp } from '../../electron/session/testing/club';
import { STARTER_OPPONENTS } from '../../electron/games/scuffle/content/opponents';
import * as layout from '../../electron/storage/layout';
import { hashOf } from '../../electron/storage/hash';
import { Store } from '../../electron/storage/store';
import { holdingsIn } from './holdings';
import { randomFrom } from './random';
import { inScratch, type Score } from './score';
import { GAMES } from '../../electron/games/registry';

type Random = ReturnType<typeof randomFrom>;

const DAMAGES: Record<string, (bytes: Buffer, random: Random) => Buffer | null> = {
  emptied: () => Buffer.alloc(0),
  truncated: (bytes, random) => bytes.subarray(0, 1 + random(bytes.length - 1)),
  'partly zeroed': (bytes, random) => Buffer.from(bytes).fill(0, random(bytes.length - 8), bytes.length - 4),
  'filled with noise': (bytes, random) => Buffer.from(bytes.map(() => random(256))),
  deleted: () => null,
};

/** Two campaigns. The open one has a picture and two games. It and the library have restore points of their last states. */
async function furnish(folder: string) {
  const { store, session, ask, play, keep } = await sessionOn(new Store(folder, GAMES));
  session.createCampaign('Bystander');
  await ask('scuffle.example');
  await store.idle();
  const campaign = session.createCampaign('Victim').saved.id;
  const picture = await ask('picture.add', { webp: webp(1).toString('base64') });
  await ask('tv.keep-handout', { picture, name: 'A view' });
  const map = await ask('picture.keep', { webp: webp(2).toString('base64') });
  const scenario = await ask('scenario.create', {});
  const blank = await ask('scenario.open', { id: scenario });
  await ask('scenario.save', { id: scenario, scenario: { ...blank, table: { ...blank.table, picture: map } } });
  const roster = await ask('roster.create', { roster: { name: 'Pirates', profiles: [] } });
  for (const name of ['One', 'Two']) {
    await ask('scuffle.keep-opponent', { sheet: { ...STARTER_OPPONENTS[0], name } });
    await store.flush();
  }
  await ask('scuffle.example');
  const game = (await ask('scuffle.example')).id;
  await play(2);
  const early = await keep('Early');
  const copy = hashOf(readFileSync(join(folder, layout.gameFile(campaign, game))));
  await play(3);
  session.campaign.update({ nextTime: 'The egg hatches.' });
  await ask('home');
  await store.idle();
  await keep('Last');
  await ask('points.make', { name: 'Last', isLibrary: true });
  // The previous settings then name this campaign too.
  await session.openCampaign(campaign);
  await store.idle();
  const files = {
    campaign: layout.campaignFile(campaign),
    game: layout.gameFile(campaign, game),
    picture: layout.pictureFile(campaign, picture),
    settings: layout.SETTINGS,
    summaries: layout.summariesFile(campaign),
    'previous save': layout.previousFile(layout.gameFile(campaign, game)),
    'restore point': layout.pointFile(campaign, early),
    'restore point’s content': layout.contentFile(campaign, copy),
  };
  const library = {
    opponents: layout.OPPONENTS,
    scenario: join(layout.SCENARIOS, `${scenario}.json`),
    roster: join(layout.ROSTERS, `${roster}.json`),
    'library picture': join(layout.LIBRARY_PICTURES, map),
    'library restore point': layout.pointFile(layout.THE_LIBRARY, 1),
  };
  return { files, library, early, holdings: await holdingsIn(store) };
}

/** Nothing depends on these, or nothing can tell that they were ever there. */
const goesUnremarked = (kind: string, damage: string) =>
  kind === 'previous save' ||
  (damage === 'deleted' && ['summaries', 'restore point', 'library restore point'].includes(kind));

export function damageEveryKind(score: Score, seed: number) {
  return inScratch(async (original) => {
    const { files, library, early, holdings } = await furnish(original);
    const random = randomFrom(seed);

    async function survive(folder: string, kinds: string[], damage: string) {
      await cp(original, folder, { recursive: true, preserveTimestamps: true });
      const toSetAside: Buffer[] = [];
      for (const kind of kinds) {
        const file = join(folder, files[kind] ?? library[kind]);
        const damaged = DAMAGES[damage](readFileSync(file), random);
        if (damaged) writeFileSync(file, damaged);
        else unlinkSync(file);
        if (damaged && kind !== 'previous save') toSetAside.push(damaged);
      }

      const { store, ask, problems } = await sessionOn(new Store(folder, GAMES));
      try {
        const home = await ask('home');
        assert(
          home.campaigns.some(({ name }) => name === 'Bystander'),
          'The other campaign must open.',
        );
        const found = [...home.problems, ...(await ask('recovery.check'))];
        const isContent = kinds.includes('restore point’s content');
        const preview = isContent
          ? (await ask('points.preview', { id: early })).changes.filter(({ how }) =>
              how.includes('copy is damaged or missing'),
            )
          : [];
        assert.equal(
          found.length + home.messages.length + preview.length,
          kinds.filter((kind) => !goesUnremarked(kind, damage)).length,
          'Times told',
        );
        for (const { file, remedies } of found) await ask('recovery.repair', { file, remedy: remedies[0].label });

        assert.deepEqual(await problems(), []);
        await store.idle();
        assert.deepEqual(await holdingsIn(store), holdings);
        assert.deepEqual(readFileSync(join(folder, files.picture)), webp(1));
        assert.deepEqual(readFileSync(join(folder, library['library picture'])), webp(2));
        assert(
          (await ask('scuffle.shelf')).opponents.some(({ name }) => name === 'One'),
          'The opponents must be back.',
        );
        const aside = join(folder, layout.SET_ASIDE);
        const kept = existsSync(aside) ? readdirSync(aside).map((name) => readFileSync(join(aside, name))) : [];
        assert.deepEqual(kept.sort(Buffer.compare), toSetAside.sort(Buffer.compare), 'What is set aside');
      } finally {
        await store.idle();
      }
    }

    // Each of the library's kinds is damaged together with one of the others, which saves time and is the harder case.
    for (const [index, kind] of Object.keys(files).entries()) {
      const kinds = [kind, ...Object.keys(library).slice(index, index + 1)];
      for (const damage of Object.keys(DAMAGES)) {
        await score.check(`${kinds.join(' and ')}, ${damage}`, () =>
          inScratch((folder) => survive(folder, kinds, damage)),
        );
      }
    }
    console.log(
      `Damaged ${Object.keys({ ...files, ...library }).length} kinds of file in ${Object.keys(DAMAGES).length} ways each.`,
    );
  });
}
