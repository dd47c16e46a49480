// Opens copies of the format-2 fixtures, which are never regenerated: every later version must open them.
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { requestsOn } from '../../ipc/testing/requests';
import { temporaryFolder } from './folder';

export const FIXTURE = join(import.meta.dirname, 'format-2');

async function appOn(folder) {
  const app = await requestsOn(folder.store());
  const { ask, session } = app;
  async function act(intent) {
    const { game, verdict } = await ask('game.act', { intent });
    expect(verdict.refusals).toEqual([]);
    return game;
  }
  return {
    ...app,
    folder,
    act,
    answer: (answers) => act({ do: 'answer', answers }),
    expectPicture: (picture) => expect(existsSync(app.locatePicture(picture) ?? '')).toBe(true),
    async openGame(title) {
      await ask('game.open', { id: (await session.games()).find((game) => game.title === title).id });
      return session.loaded.game;
    },
    async openCampaign(name) {
      const { campaigns } = await ask('campaign.list');
      return ask('campaign.open', { id: campaigns.find((campaign) => campaign.name === name).id });
    },
  };
}

export const emptyApp = () => appOn(temporaryFolder());

/** The Saga is open. */
export async function openFolder() {
  const folder = temporaryFolder();
  await cp(FIXTURE, folder.root, { recursive: true });
  return appOn(folder);
}

/** The Saga's export, or with "-mishaps" that campaign's, in an empty data folder. */
export async function importArchive(suffix = '') {
  const app = await emptyApp();
  const { imported } = await app.ask('campaign.import', { file: `${FIXTURE}${suffix}.sorcampaign` });
  return { ...app, imported };
}
