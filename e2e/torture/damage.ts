import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { sessionOn, webp } from '../../electron/session/testing/club';
import { STARTER_OPPONENTS } from '../../electron/games/scuffle/content/opponents';
import * as layout from '../../electron/storage/layout';
import { hashOf } from '../../electron/storage/points/contents';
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

/** Two campaigns. The open one has a picture, two games, and a restore point of its last state. */
async function furnish(folder: string) {
  const { store, session, ask, play, keep } = await sessionOn(new Store(folder, GAMES));
  session.createCampaign('Bystander');
  await ask('scuffle.example');
  await store.idle();
  const campaign = session.createCampaign('Victim').saved.id;
  const picture = await ask('picture.add', { webp: webp(1).toString('base64') });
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
  // The previous settings then name this campaign too.
  await session.openCampaign(campaign);
  await store.idle();
  const files = {
    campaign: layout.campaignFile(campaign),
    game: layout.gameFile(campaign, game),
    picture: layout.pictureFile(campaign, picture),
    settings: layout.SETTINGS,
    opponents: layout.OPPONENTS,
    summaries: layout.summariesFile(campaign),
    'previous save': layout.previousFile(layout.gameFile(campaign, game)),
    'restore point': layout.pointFile(campaign, early),
    'restore point’s content': layout.contentFile(campaign, copy),
  };
  return { files, early, picture: files.picture, holdings: await holdingsIn(store) };
}

/** Nothing depends on these, or nothing can tell that they were ever there. */
const goesUnremarked = (kind: string, damage: string) =>
  kind === 'previous save' || (damage === 'deleted' && ['summaries', 'restore point'].includes(kind));

export function damageEveryKind(score: Score, seed: number) {
  return inScratch(async (original) => {
    const { files, early, picture, holdings } = await furnish(original);
    const random = randomFrom(seed);

    async function survive(folder: string, kind: string, damage: string) {
      await cp(original, folder, { recursive: true, preserveTimestamps: true });
      const file = join(folder, files[kind]);
      const damaged = DAMAGES[damage](readFileSync(file), random);
      if (damaged) writeFileSync(file, damaged);
      else unlinkSync(file);

      const { store, ask, problems } = await sessionOn(new Store(folder, GAMES));
      try {
        const home = await ask('home');
        assert(
          home.campaigns.some(({ name }) => name === 'Bystander'),
          'The other campaign must open.',
        );
        const found = [...home.problems, ...(await ask('recovery.check'))];
        const isContent = kind === 'restore point’s content';
        const preview = isContent
          ? (await ask('points.preview', { id: early })).changes.filter(({ isLoss }) => isLoss)
          : [];
        assert.equal(
          found.length + home.messages.length + preview.length,
          goesUnremarked(kind, damage) ? 0 : 1,
          'Times told',
        );
        for (const { file, remedies } of found) await ask('recovery.repair', { file, remedy: remedies[0].label });

        assert.deepEqual(await problems(), []);
        await store.idle();
        assert.deepEqual(await holdingsIn(store), holdings);
        assert.deepEqual(readFileSync(join(folder, picture)), webp(1));
        assert(
          (await ask('scuffle.shelf')).opponents.some(({ name }) => name === 'One'),
          'The opponents must be back.',
        );
        if (!damaged || kind === 'previous save') return;
        const aside = join(folder, layout.SET_ASIDE);
        assert(existsSync(aside), 'The damaged file must be set aside.');
        assert.deepEqual(
          readdirSync(aside).map((name) => readFileSync(join(aside, name))),
          [damaged],
        );
      } finally {
        await store.idle();
      }
    }

    for (const kind of Object.keys(files)) {
      for (const damage of Object.keys(DAMAGES)) {
        await score.check(`${kind}, ${damage}`, () => inScratch((folder) => survive(folder, kind, damage)));
      }
    }
    console.log(`Damaged ${Object.keys(files).length} kinds of file in ${Object.keys(DAMAGES).length} ways each.`);
  });
}
