import type { Exported, LibraryCounts } from '#shared/api/archive';
import type { Campaign } from '#shared/campaign/model';
import { messageOf } from '#shared/result';
import { writeDurably } from '../durable-file';
import { fieldsOfGame, type SavedGame } from '../games';
import { hashOf } from '../hash';
import { newId } from '../layout';
import { picturesMentioned } from '../points/point';
import type { Store } from '../store';
import { explaining } from './disk-faults';
import { FORMAT } from '../format';
import {
  APP,
  CAMPAIGN,
  jsonBytes,
  LIMITS,
  MANIFEST,
  NO_LIBRARY,
  roleOf,
  countsIn,
  type Files,
  type Limits,
  type Manifest,
} from './format';
import { gatherCampaign, type Gathered } from './gather';
import { unzip, zip } from './zip';

/** Gives the library's files that go with these of a campaign. */
export type GatherLibrary = (campaign: Files) => Promise<Gathered & { counts: LibraryCounts }>;

const noLibrary: GatherLibrary = () => Promise.resolve({ files: new Map(), leftOut: [], counts: NO_LIBRARY });

/** A campaign's own file as it is to be exported, and the games that go with it. It is another campaign, with a new id. */
export interface Abridgement {
  campaign: Campaign;
  games: SavedGame[];
}

function abridged({ files, leftOut }: Gathered, { campaign, games }: Abridgement): Gathered {
  const own = jsonBytes({ ...campaign, format: FORMAT });
  const saves = games.map(
    (game) => [`games/${game.id}.json`, jsonBytes({ format: FORMAT, ...fieldsOfGame(game) })] as const,
  );
  const pictures = [own, ...saves.map(([, bytes]) => bytes)].flatMap(picturesMentioned).map((name) => `assets/${name}`);
  return {
    files: new Map([[CAMPAIGN, own], ...saves, ...[...files].filter(([path]) => pictures.includes(path))]),
    leftOut: leftOut.filter(({ path }) => pictures.includes(path)),
  };
}

interface Options {
  limits?: Limits;
  gatherLibrary?: GatherLibrary;
  instead?: Abridgement;
}

/** Writes a campaign as one file. Damaged games and pictures are left out, and named in `problems`. */
export async function exportCampaign(
  store: Store,
  id: string,
  file: string,
  { limits = LIMITS, gatherLibrary = noLibrary, instead }: Options = {},
): Promise<Exported> {
  const whole = await gatherCampaign(store, id, { isForOthers: true });
  const campaign = instead ? abridged(whole, instead) : whole;
  // The games that stay behind still tell which of the library's scenarios and troops belong to the campaign.
  const saves = [...whole.files].filter(([path]) => roleOf(path) !== 'picture');
  const library = await gatherLibrary(new Map([...campaign.files, ...saves]));
  const files = new Map([...campaign.files, ...library.files]);
  const leftOut = [...campaign.leftOut, ...library.leftOut];
  const manifest: Manifest = {
    app: APP,
    format: FORMAT,
    campaign: instead ? newId() : id,
    exportedAt: new Date().toISOString(),
    files: [...files].map(([path, bytes]) => ({ path, size: bytes.length, sha256: hashOf(bytes) })),
    leftOut: leftOut.map(({ path }) => path),
  };
  const archive = await zip(new Map([[MANIFEST, jsonBytes(manifest)], ...files]));
  // Better to hear of a limit now than on the day that the file is needed.
  await unzip(archive, limits).catch((cause: unknown) => {
    throw new Error(`The campaign is too large for one file. ${messageOf(cause)} Copy its folder instead.`, { cause });
  });
  await writeDurably(file, archive).catch(explaining(`${file} cannot be written`, 'Export to another place.'));
  return { file, ...countsIn(files), library: library.counts, problems: leftOut.map(({ why }) => why) };
}
