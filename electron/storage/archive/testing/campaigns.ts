import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameMetadata } from '#shared/campaign/model';
import { partyDifferences, sheetOf } from '../../../campaign/heroes';
import { BLANK_STATE } from '../../../campaign/state';
import { newRecord } from '../../../engine/game';
import { pickerFrom } from '../../../engine/testing/picker';
import { randomIntent } from '../../../engine/testing/random-intents';
import { battleKind } from '../../../games/battle/kind';
import * as battles from '../../../games/battle/testing/random-battles';
import { LoadedGame } from '../../../games/loaded-game';
import { scuffleKind } from '../../../games/scuffle/kind';
import * as scuffles from '../../../games/scuffle/testing/random-scuffles';
import { blankCampaign, saveCampaign } from '../../campaigns';
import { saveGame } from '../../games';
import { addPicture } from '../../pictures';

const NAMES = ['The Tolliver Run', 'Rim / Wars: 二', 'CON', 'حرب النجوم', 'Zoë’s "[[{" \\ 🚀', '../..'];
const AT = '2026-03-01T19:30:00.000Z';

export const webp = (body) => Buffer.concat([Buffer.from('RIFF\0\0\0\0WEBP'), Buffer.from(body)]);

function played(pick, kind, start, randomCommand, steps) {
  const loaded = new LoadedGame(kind, newRecord(start, pick.whole(1, 1e9)));
  for (let step = 0; step < steps; step++) {
    loaded.act(randomIntent(pick, loaded.game, { rules: kind.rules, randomCommand }));
  }
  return loaded;
}

/** Saves a campaign whose games, battles and scuffles by turns, are played at random and left wherever they stand. */
export async function randomCampaign(store, seed, { games = 2, pictures = 1, steps = 20, name = undefined } = {}) {
  const pick = pickerFrom(seed);
  const id = `campaign-${seed >>> 0}`;
  const backdrops = [];
  for (let index = 0; index < pictures; index++) {
    const noise = Array.from({ length: pick.whole(8, 600) }, () => pick.whole(0, 255));
    backdrops.push(await addPicture(store, id, webp(noise)));
  }
  for (let index = 0; index < games; index++) {
    const scuffle = { ...scuffles.randomScuffle(pick), backdrop: pick.one(backdrops) ?? null };
    const loaded =
      index % 2 === 0
        ? played(pick, battleKind, battles.randomBattle(pick), battles.randomCommand, steps)
        : played(pick, scuffleKind, scuffle, scuffles.randomCommand, steps);
    const marks = { title: pick.one(NAMES), note: pick.one(NAMES), unseen: pick.odds(0.2) };
    const metadata = gameMetadata.parse({ kind: loaded.kind.name, ...marks, createdAt: AT, playedAt: AT });
    saveGame(store, { campaign: id, id: `game-${index}`, metadata, loaded });
  }
  const blank = blankCampaign(name ?? pick.one(NAMES));
  const party = { ...BLANK_STATE, crew: scuffles.randomScuffle(pick).heroes.map(sheetOf), heat: pick.whole(0, 5) };
  saveCampaign(store, {
    ...blank,
    id,
    createdAt: AT,
    ledger: { ...blank.ledger, party: [{ order: 1, differences: partyDifferences(BLANK_STATE, party) }] },
    nextTime: pick.one(NAMES),
    handouts: backdrops.map((picture) => ({ picture, name: 'A view' })),
    notes: pick.some(NAMES).map((text, index) => ({ id: `note-${index}`, at: AT, mission: '', text })),
  });
  await store.flush();
  return id;
}

/** Everything under a folder as it is on disk, by path. */
export function contentsOf(...folder) {
  const root = join(...folder);
  return Object.fromEntries(
    readdirSync(root, { recursive: true, withFileTypes: true }).map((entry) => {
      const path = join(entry.parentPath, entry.name);
      const bytes = entry.isFile() ? readFileSync(path) : null;
      const content = path.endsWith('.json') && bytes ? JSON.parse(bytes.toString()) : bytes?.toString('hex');
      return [path.slice(root.length + 1).replaceAll('\\', '/'), content ?? 'folder'];
    }),
  );
}
