import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { namesIn, syncFolder, writeDurably } from '../durable-file';
import type { Fault, Read } from '../fault';
import { backupsFolder, fileIn, pointFile } from '../layout';
import { copyAside } from '../set-aside';
import type { Snapshot } from '../snapshot';
import { FORMAT } from '../format';
import type { Store } from '../store';
import { Contents } from './contents';
import { byName, differences, pictureNamed, savedPoint, listFiles, type KeptFile, type Point } from './point';
import { commitRestore, finishRestore } from './switch-over';
import { thinnedOut } from './thinning';

interface PointIndex {
  /** Newest first. */
  points: Point[];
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

/** One campaign's restore points. Every change is queued as the store's background work, so no two changes overlap. */
export class RestorePoints {
  readonly contents: Contents;
  readonly #parsed = new Map<number, { stamp: string | null; read: Read<Omit<Point, 'id'> | null> }>();

  constructor(
    readonly store: Store,
    readonly campaign: string,
  ) {
    this.contents = new Contents(store.root, campaign);
  }

  async list(): Promise<PointIndex> {
    const names = await namesIn(join(this.store.root, backupsFolder(this.campaign)));
    const ids = names.flatMap((name) => /^([1-9]\d{0,8})\.json$/.exec(name)?.[1] ?? []).map(Number);
    const index: PointIndex = { points: [], faults: [], nextId: Math.max(0, ...ids) + 1 };
    for (const id of ids.sort((a, b) => b - a)) {
      const path = pointFile(this.campaign, id);
      const stamp = await this.store.stamp(path);
      const earlier = this.#parsed.get(id);
      const read = earlier?.stamp === stamp ? earlier.read : await this.store.read({ schema: savedPoint }, path);
      this.#parsed.set(id, { stamp, read });
      if (!read.ok) index.faults.push(read);
      else if (read.value) index.points.push({ ...read.value, id });
    }
    return index;
  }

  async find(id: number): Promise<Point> {
    const point = (await this.list()).points.find((candidate) => candidate.id === id);
    if (!point) throw new Error('That restore point is gone or damaged. Choose another.');
    return point;
  }

  /** Keeps the campaign as it is at this call. An automatic point that would equal the last one is skipped. */
  make(label: string, { named = false, onlyWritten = false } = {}): Promise<void> {
    return this.store.withSnapshot(
      async (snapshot) => {
        await this.#add(snapshot, label, named, named);
        await this.#drop(thinnedOut((await this.list()).points, Date.now()));
      },
      { onlyWritten },
    );
  }

  delete(id: number): Promise<void> {
    return this.store.inBackground(async () => this.#drop([await this.find(id)]));
  }

  /** The campaign's files as they stand, leaving out any picture that is damaged. */
  async present(snapshot: Snapshot): Promise<KeptFile[]> {
    return listFiles(snapshot, this.campaign, (await this.list()).points[0]?.files ?? []);
  }

  /** Everything must be on disk first, and nothing may be saved until this has settled. */
  restore(id: number): Promise<Restored> {
    return this.store.withSnapshot(async (snapshot) => {
      const { root } = this.store;
      const { campaign, contents } = this;
      const point = await this.find(id);
      const now = await this.present(snapshot);
      const undo = await this.#add(snapshot, 'Before a restore', false, true);
      const { write, remove } = differences(now, point.files);
      const lost: string[] = [];
      // The way back is checked, not trusted: it may rest on contents that were kept years ago.
      const secure = async (name: string): Promise<void> => {
        const hash = now.find((file) => file.name === name)?.hash;
        if (hash !== undefined && (await contents.read(hash))) return;
        const bytes = hash === undefined ? null : await snapshot.bytes(fileIn(campaign, name));
        await (hash !== undefined && bytes ? contents.keep(hash, bytes) : copyAside(root, fileIn(campaign, name)));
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
      await commitRestore(root, campaign, changes());
      await finishRestore(root, campaign);
      return { label: point.label, undo, lost };
    });
  }

  /** The contents go first and the list of them last, so a crash leaves a whole point or none. */
  async #add(snapshot: Snapshot, label: string, named: boolean, evenIfSame: boolean): Promise<number> {
    const { points, nextId } = await this.list();
    const [last] = points;
    try {
      const stored = await this.contents.hashes();
      const known = last?.files.filter(({ hash }) => stored.has(hash)) ?? [];
      const found = await listFiles(snapshot, this.campaign, known, (hash, bytes) => this.contents.keep(hash, bytes));
      // A picture never changes, so one that has been damaged or lost since keeps its good copy.
      const files = [...byName([...known.filter(({ name }) => pictureNamed(name)), ...found]).values()];
      if (last && !evenIfSame && fingerprint(files) === fingerprint(last.files)) return last.id;
      const point = { format: FORMAT, at: new Date().toISOString(), label, named, files };
      await writeDurably(join(this.store.root, pointFile(this.campaign, nextId)), JSON.stringify(point));
      return nextId;
    } catch (error) {
      // On a full disk, half a point would take the room that the games need.
      await this.#sweep().catch(() => undefined);
      throw error;
    }
  }

  async #drop(points: readonly Point[]): Promise<void> {
    if (points.length === 0) return;
    for (const { id } of points) {
      await rm(join(this.store.root, pointFile(this.campaign, id)), { force: true });
      this.#parsed.delete(id);
    }
    await syncFolder(join(this.store.root, backupsFolder(this.campaign)));
    await this.#sweep();
  }

  async #sweep(): Promise<void> {
    const { points, faults } = await this.list();
    // There is no telling what a point that cannot be read still needs.
    if (faults.length > 0) return;
    await this.contents.dropAllBut(new Set(points.flatMap(({ files }) => files.map(({ hash }) => hash))));
  }
}
