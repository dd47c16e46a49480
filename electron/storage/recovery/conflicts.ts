// Two versions of one file, between which the referee chooses. The one that is not chosen is set aside, not deleted.
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileId } from '#shared/campaign/model';
import { count, list } from '#shared/words';
import { ledgerAt, ledgerChanges } from '../../campaign/comparison';
import { readCampaign, type SavedCampaign } from '../campaigns';
import { moveDurably } from '../durable-file';
import type { Fault, Read } from '../fault';
import { readGame, saveGame } from '../games';
import { campaignFile, CAMPAIGNS, fileIn, folderOf, newId } from '../layout';
import { otherVersionsOf } from '../other-versions';
import { gameNamed } from '../points/point';
import { fieldChanges, progressOf } from '../points/preview-campaign';
import { moveAside } from '../set-aside';
import type { Store } from '../store';
import { putBack, when } from './copies';
import type { Diagnosis, Remedy } from './diagnosis';

/** One version of a file, in the referee's words. */
export interface Described {
  /** "The roster “Pirates”". */
  subject: string;
  /** "12 troops". */
  holds: string;
  /** Adds it as an item of its own, if there can be two of its kind. */
  addAsNew?: () => unknown;
  /** The parts in which the version at that path differs, where `holds` may not show it. */
  differencesFrom?: (path: string) => Promise<string[]>;
}

/** Reads the version of the named file that is at `from`. */
export type Describe = (name: string, from: string) => Promise<Read<Described>>;

export const otherName = (name: string): string => `${name.slice(0, 180)} (other version)`;

/** It names parts and never their contents, which may be secret. */
function describeCampaign(store: Store, campaign: SavedCampaign): Described {
  const { id, name, notes, prepared, handouts = [], plan } = campaign;
  const holds = list([
    ...(plan ? [`a plan of ${count(plan.places.length, 'place')}`] : []),
    count(notes.length, 'note'),
    count(prepared.length, 'prepared scuffle'),
    count(handouts.length, 'handout'),
  ]);
  async function differencesFrom(path: string): Promise<string[]> {
    const other = await readCampaign(store, id, path);
    if (!other.ok) return [];
    const played = ledgerChanges(await ledgerAt(store, campaign), await ledgerAt(store, other.value));
    return [...fieldChanges(campaign, other.value), ...played].map(({ what }) => what);
  }
  return { subject: `The file of the campaign “${name}”`, holds, differencesFrom };
}

export const describerOf =
  (store: Store, campaign: string): Describe =>
  async (name, from) => {
    const id = gameNamed(name);
    if (id === undefined) {
      const read = await readCampaign(store, campaign, from);
      return read.ok ? { ok: true, value: describeCampaign(store, read.value) } : read;
    }
    const read = await readGame(store, campaign, id, from);
    if (!read.ok) return read;
    const { metadata } = read.value;
    const copy = {
      ...read.value,
      id: newId(),
      metadata: { ...metadata, title: otherName(metadata.title), forkOf: id },
    };
    const addAsNew = () => saveGame(store, copy);
    return { ok: true, value: { subject: `“${metadata.title}”`, holds: progressOf(read.value), addAsNew } };
  };

const conflict = (path: string, error: string): Fault => ({ ok: false, cause: 'conflict', path, error });

export async function examineConflicts(store: Store, owner: string, describe: Describe): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  const savedAt = (path: string) =>
    stat(join(store.root, path)).then(
      ({ mtimeMs }) => `, saved ${when(mtimeMs)}`,
      () => '',
    );
  for (const { name, of } of await otherVersionsOf(store, owner)) {
    const [path, original] = [fileIn(owner, name), fileIn(owner, of)];
    const [mine, other] = [await describe(of, original), await describe(of, path)];
    const putAway = () => moveAside(store.root, path);
    const remedies: Remedy[] = [];
    if (other.ok) {
      const { addAsNew, holds } = other.value;
      if (mine.ok && addAsNew) {
        remedies.push({
          label: 'Keep both',
          outcome: `The version with ${holds} is listed beside this one, under a name of its own.`,
          async apply() {
            await addAsNew();
            await store.flush();
            return putAway();
          },
        });
      }
      remedies.push({
        label: 'Use the other version',
        outcome: `The version with ${holds}${await savedAt(path)}, is the one in use.`,
        async apply() {
          const kept = await putBack(store, original, path);
          await putAway();
          return kept;
        },
      });
    }
    remedies.push(
      mine.ok
        ? {
            label: 'Keep this version',
            outcome: `The version with ${mine.value.holds}${await savedAt(original)}, is the one in use.`,
            apply: putAway,
          }
        : { label: 'Set it aside', outcome: 'The other version is not used.', apply: putAway },
    );
    const found = other.ok ? `The other version is ${join(store.root, path)}.` : other.error;
    const parts = (mine.ok && (await mine.value.differencesFrom?.(path))) || [];
    const differing = parts.map((part) => `${part}. `).join('');
    const cause = 'Something else changed it, such as a synced folder or a second computer.';
    diagnoses.push({
      fault: conflict(path, `${cause} ${differing && `What differs: ${differing}`}${found}`),
      subject: (mine.ok ? mine.value : other.ok ? other.value : null)?.subject ?? 'A file',
      replaces: original,
      remedies,
    });
  }
  return diagnoses;
}

/** A sync program may make a second version of a campaign's whole folder, under a name that no id can have. */
export async function examineStrayCampaigns(store: Store): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  for (const folder of (await store.list(CAMPAIGNS)).filter((name) => !fileId.safeParse(name).success)) {
    const path = join(CAMPAIGNS, folder);
    const read = await readCampaign(store, folder, campaignFile(folder));
    if (!read.ok) continue;
    const apply = () => moveDurably(join(store.root, path), join(store.root, folderOf(newId()))).then(() => null);
    diagnoses.push({
      fault: conflict(path, `Something else, such as a synced folder, made ${join(store.root, path)}.`),
      subject: `The campaign “${read.value.name}”`,
      remedies: [{ label: 'Keep both', outcome: 'The other version is listed as a campaign of its own.', apply }],
    });
  }
  return diagnoses;
}
