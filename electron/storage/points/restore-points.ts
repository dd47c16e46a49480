import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { namesIn, syncFolder, writeDurably } from '../durable-file';
import type { Fault, Read } from '../fault';
import { backupsFolder, fileIn, isWork, pointFile, THE_LIBRARY } from '../layout';
import { copyAside } from '../set-aside';
import type { Snapshot } from '../snapshot';
import { FORMAT } from '../format';
import type { Store } from '../store';
import { Contents } from './contents';
import { Pages } from './pages';
import {
  byName,
  filesToRestore,
  picturesNeededBy,
  savedPoint,
  listFiles,
  type KeptFile,
  type RestorePoint,
  type SavedPoint,
} from './point';
import { commitRestore, finishRestore } from './switch-over';
import { BEFORE_A_RESTORE, thinnedOut } from './thinning';
import { holdsUniqueWork } from './unique-work';

interface PointIndex {
  /** Newest first. */
  points: RestorePoint[];
  faults: Fault[];
  nextId: number;
}

export interface Restored {
  label: string;
  /** The point that takes it back. */
  undo: number;
  /** The files whose copies were damaged or missing, and which therefore stay as they were. */
  lost: string[];
}

const fingerprint = (files: readonly KeptFile[]): string =>
  files
    .map(({ name, hash }) => name + hash)
    .sort()
    .join();

interface Making {
  named?: boolean;
  /** Without the changes that are still to be written. */
  onlyWritten?: boolean;
  /** The name of a library file that was removed on purpose, and so is not missing. */
  without?: string;
}

/** The restore points of one campaign, or of the library. Every change is queued as the store's background work, so no two changes overlap. */
export class RestorePoints {
  readonly contents: Contents;
  readonly #pages: Pages;
  readonly #parsed = new Map<number, { stamp: string | null; read: Read<SavedPoint | null> }>();

  constructor(
    readonly store: Store,
    readonly owner: string,
  ) {
    this.contents = new Contents(store.root, owner);
    this.#pages = new Pages(this.contents);
  }

  async list(): Promise<PointIndex> {
    const names = await namesIn(join(this.store.root, backupsFolder(this.owner)));
    const ids = names.flatMap((name) => /^([1-9]\d{0,8})\.json$/.exec(name)?.[1] ?? []).map(Number);
    const index: PointIndex = { points: [], faults: [], nextId: Math.max(0, ...ids) + 1 };
    for (const id of ids.sort((a, b) => b - a)) {
      const path = pointFile(this.owner, id);
      const stamp = await this.store.stamp(path);
      const earlier = this.#parsed.get(id);
      const read = earlier?.stamp === stamp ? earlier.read : await this.store.read({ schema: savedPoint }, path);
      this.#parsed.set(id, { stamp, read });
      if (!read.ok) index.faults.push(read);
      else if (read.value) index.points.push({ ...read.value, ...(await this.#pages.unpack(read.value)), id });
    }
    return index;
  }

  async find(id: number): Promise<RestorePoint> {
    const point = (await this.list()).points.find((candidate) => candidate.id === id);
    if (!point) throw new Error('That restore point is gone or damaged. Choose another.');
    return point;
  }

  /** Keeps the files as they are at this call. An automatic point that would equal the last one is skipped. */
  make(label: string, { named = false, onlyWritten = false, without }: Making = {}): Promise<void> {
    return this.store.withSnapshot(
      async (snapshot) => {
        await this.#add(snapshot, label, { named, without }, named);
        await this.#thin();
      },
      { onlyWritten },
    );
  }

  delete(id: number): Promise<void> {
    return this.store.inBackground(async () => this.#drop([await this.find(id)]));
  }

  /** The files as they stand, leaving out any picture that is damaged. */
  async present(snapshot: Snapshot): Promise<KeptFile[]> {
    return listFiles(snapshot, this.owner, (await this.list()).points[0]?.files ?? []);
  }

  /** Everything must be on disk first, and nothing may be saved until this has settled. */
  restore(id: number): Promise<Restored> {
    return this.store.withSnapshot(async (snapshot) => {
      const { root } = this.store;
      const { owner, contents } = this;
      const point = await this.find(id);
      const now = await this.present(snapshot);
      const undo = await this.#add(snapshot, BEFORE_A_RESTORE, {}, true);
      const { write, remove } = filesToRestore(now, point);
      const lost: string[] = [];
      // Checks that a file's present content is safely kept before it is replaced: an old copy may have decayed.
      const secure = async (name: string): Promise<void> => {
        const hash = now.find((file) => file.name === name)?.hash;
        if (hash !== undefined && (await contents.read(hash))) return;
        const bytes = hash === undefined ? null : await snapshot.bytes(fileIn(owner, name));
        await (hash !== undefined && bytes ? contents.keep(hash, bytes) : copyAside(root, fileIn(owner, name)));
      };
      async function* changes(): AsyncGenerator<[string, Buffer | null]> {
        for (const { name, hash } of [...write, ...remove.map(({ name }) => ({ name, hash: null }))]) {
          const bytes = hash === null ? null : await contents.read(hash);
          if (hash !== null && !bytes) {
            lost.push(name);
            continue;
          }
          await secure(name);
          yield [name, bytes];
        }
      }
      await commitRestore(root, owner, changes());
      await finishRestore(root, owner);
      return { label: point.label, undo, lost };
    });
  }

  /** The contents go first and the list of them last, so a crash leaves a whole point or none. */
  async #add(
    snapshot: Snapshot,
    label: string,
    { named = false, without }: Making,
    evenIfSame: boolean,
  ): Promise<number> {
    const { points, nextId } = await this.list();
    const [last] = points;
    try {
      const stored = await this.contents.hashes();
      const known = last?.files.filter(({ hash }) => stored.has(hash)) ?? [];
      const found = await listFiles(snapshot, this.owner, known, (hash, bytes) => this.contents.keep(hash, bytes));
      // What has been lost since keeps its good copy. A campaign's journal knows which games are missing; in the
      // library, only this shows it.
      const carried = this.owner === THE_LIBRARY ? known.filter(({ name }) => isWork(name) && name !== without) : [];
      const pictures = picturesNeededBy([...byName([...carried, ...found]).values()]);
      const files = [...byName([...carried, ...known.filter(({ name }) => pictures.has(name)), ...found]).values()];
      if (!evenIfSame && fingerprint(files) === fingerprint(last?.files ?? [])) return last?.id ?? 0;
      await this.#save(nextId, {
        at: new Date().toISOString(),
        label,
        named,
        ...(await this.#pages.pack(files, last)),
      });
      return nextId;
    } catch (error) {
      // On a full disk, half a point would take the room that the games need.
      await this.#sweep().catch(() => undefined);
      throw error;
    }
  }

  async #save(id: number, point: SavedPoint): Promise<void> {
    const file = join(this.store.root, pointFile(this.owner, id));
    await writeDurably(file, JSON.stringify({ format: FORMAT, ...point }));
  }

  async #thin(): Promise<void> {
    const { points } = await this.list();
    const due = new Set(thinnedOut(points, Date.now()));
    for (const [index, point] of points.entries()) {
      if (!due.has(point)) continue;
      const later = points.slice(0, index).filter((other) => !due.has(other));
      if (!(await holdsUniqueWork(this.contents, point, later))) continue;
      due.delete(point);
      const saved = this.#parsed.get(point.id)?.read;
      if (saved?.ok && saved.value) await this.#save(point.id, { ...saved.value, isOnlyCopy: true });
    }
    await this.#drop([...due]);
  }

  async #drop(points: readonly RestorePoint[]): Promise<void> {
    if (points.length === 0) return;
    for (const { id } of points) {
      await rm(join(this.store.root, pointFile(this.owner, id)), { force: true });
      this.#parsed.delete(id);
    }
    await syncFolder(join(this.store.root, backupsFolder(this.owner)));
    await this.#sweep();
  }

  async #sweep(): Promise<void> {
    const { points, faults } = await this.list();
    // There is no telling what a point that cannot be read still needs.
    if (faults.length > 0 || points.some(({ isPartial }) => isPartial)) return;
    await this.contents.dropAllBut(
      new Set(points.flatMap(({ pages = [], files }) => [...pages, ...files.map(({ hash }) => hash)])),
    );
  }
}
