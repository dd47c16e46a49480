// The release played these campaigns at random, and each .json is what it then showed. They are never regenerated.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sessionOn } from '../../session/testing/club';
import { importCampaign } from '../../storage/archive/import';
import { temporaryFolder } from '../../storage/testing/folder';

const FIXTURES = join(import.meta.dirname, '..', 'testing', 'format-1');

async function imported(file) {
  const folder = temporaryFolder();
  await importCampaign(folder.store(), file);
  return { folder, ...(await sessionOn(folder.store())) };
}

async function shownBy({ ask }) {
  const { party, campaign } = await ask('home');
  const { identities, units, carriesDamage, standings } = await ask('armies.open');
  const names = { red: identities.red.name, blue: identities.blue.name };
  const { labels, ...figures } = party;
  return {
    ...{ ...figures, names, carriesDamage, standings },
    units: units.map(({ profile, ...unit }) => ({ ...unit, troop: profile.name })),
    results: Object.fromEntries(
      campaign.games.flatMap(({ id, standing: { result } }) => (result ? [[id, result.label]] : [])),
    ),
  };
}

function undoAll(session) {
  while (session.loaded.game.timeline.lastDecision) session.act({ do: 'undo' });
}

test.each(['caught-up', 'discarded-battle', 'edited-ending', 'late-reveal'])(
  '%s opens as the release showed it, and is the same after every game is undone and redone',
  async (name) => {
    const { results, ...rest } = JSON.parse(readFileSync(join(FIXTURES, `${name}.json`), 'utf8'));
    const expected = { ...rest, results: Object.fromEntries(Object.entries(results).filter(([, label]) => label)) };
    const club = await imported(join(FIXTURES, `${name}.sorcampaign`));
    const { session, folder } = club;
    expect(await shownBy(club)).toEqual(expected);

    for (const id of Object.keys(results)) {
      await session.openGame(id);
      const { timeline } = session.loaded.game;
      const { cursor } = timeline;
      undoAll(session);
      while (timeline.cursor < cursor) expect(session.act({ do: 'redo' }).verdict.refusals).toEqual([]);
    }
    await club.labels();
    await session.store.flush();
    expect(await shownBy(await sessionOn(folder.store()))).toEqual(expected);
  },
);

test('undoing a scuffle that was played in format 1 takes out what it did', async () => {
  const { session, ask } = await imported(join(import.meta.dirname, '../../storage/testing/format-1.sorcampaign'));
  const crew = () => [session.party.heat, ...session.party.crew.map(({ gumption }) => gumption)];
  await session.openGame((await ask('home')).campaign.games.find(({ kind }) => kind === 'scuffle').id);
  expect(crew()).toEqual([1, 1, 3, 3]);
  undoAll(session);
  expect(crew()).toEqual([0, 3, 3, 3]);
});
