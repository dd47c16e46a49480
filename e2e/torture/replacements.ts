import assert from 'node:assert/strict';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../electron/games/registry';
import { sessionOn } from '../../electron/session/testing/club';
import { campaignFile, gameFile, ROSTERS, SCENARIOS } from '../../electron/storage/layout';
import { Store } from '../../electron/storage/store';
import { inScratch, type Score } from './score';

const MANNERS: Record<string, (file: string, text: string) => void> = {
  'written in place': writeFileSync,
  'renamed over': (file, text) => {
    writeFileSync(`${file}.part`, text);
    renameSync(`${file}.part`, file);
  },
};

/** Each opens something, and gives its file and a way to save a word in it. */
const KINDS = {
  async game({ ask, session }) {
    const { id } = await ask('scuffle.example');
    const save = (note) => session.act({ do: 'submit', command: { do: 'set-scene', changes: { note } } });
    return { path: gameFile(session.campaign.saved.id, id), save };
  },
  async campaign({ ask, session }) {
    const path = campaignFile(session.createCampaign('Shared').saved.id);
    return { path, save: (text) => ask('journal.next-time', { text }) };
  },
  async scenario({ ask }) {
    const id = await ask('scenario.create', {});
    const blank = await ask('scenario.open', { id });
    const save = (notes) => ask('scenario.save', { id, scenario: { ...blank, notes } });
    return { path: join(SCENARIOS, `${id}.json`), save };
  },
  async roster({ ask }) {
    const id = await ask('roster.create', { roster: { name: 'Pirates', profiles: [] } });
    const save = (name) => ask('roster.save', { id, roster: { name, profiles: [] } });
    return { path: join(ROSTERS, `${id}.json`), save };
  },
};

async function replaceWhileOpen(folder: string, kind: string, manner: string) {
  const club = await sessionOn(new Store(folder, GAMES));
  const { store, ask, problems } = club;
  try {
    const { path, save } = await KINDS[kind](club);
    const file = join(folder, path);
    await save('Before');
    await store.idle();
    const theirs = readFileSync(file, 'utf8').replaceAll('Before', 'From the other laptop');
    MANNERS[manner](file, theirs);
    await save('Afterwards');
    await store.idle();
    assert.match(store.outside.warning ?? '', /Both versions are kept/);

    const mine = readFileSync(file, 'utf8');
    assert(mine.includes('Afterwards'), 'The app’s own change must be saved.');
    const [problem, ...others] = await problems();
    assert.deepEqual(others, []);
    const { messages } = await ask('recovery.repair', { file: problem.file, remedy: 'Use the other version' });
    assert.deepEqual(await problems(), []);
    await store.idle();
    assert.equal(readFileSync(file, 'utf8'), theirs);
    assert.equal(readFileSync(/is kept as (.*)\.$/.exec(messages[0].text)[1], 'utf8'), mine);
  } finally {
    await store.idle();
  }
}

export async function replaceEveryKind(score: Score) {
  for (const kind of Object.keys(KINDS)) {
    for (const manner of Object.keys(MANNERS)) {
      await score.check(`${kind}, ${manner}`, () => inScratch((folder) => replaceWhileOpen(folder, kind, manner)));
    }
  }
  console.log(`Replaced ${Object.keys(KINDS).length} kinds of open file in ${Object.keys(MANNERS).length} ways each.`);
}
