// Sees to it that the app never writes over what something else wrote: a synced folder, a second laptop, an editor.
import { randomBytes } from 'node:crypto';
import { constants, copyFile, link, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { readVersion, stampOf, unlessAbsent, type FileWatcher, type Version } from './durable-file';
import { hashOf } from './hash';
import { folderOf, OPPONENTS, THE_LIBRARY, workAt } from './layout';

/** Hashing at every save would slow it, so the latest few files are remembered by their bytes. */
const KEPT_AS_BYTES = 4;

interface Known {
  stamp: string;
  /** The bytes, or their hash. */
  content: Buffer | string;
}

const asHash = (content: Known['content']): string => (typeof content === 'string' ? content : hashOf(content));

export class OutsideChanges {
  /** The version of each file that the app's next save builds on. Null if there was no such file. */
  readonly #known = new Map<string, Known | null>();
  #recent: Known[] = [];
  /** What the referee has yet to see on the home screen. */
  warning: string | null = null;
  /** The files of the open campaign and the open game. */
  openFiles: () => string[] = () => [];

  constructor(
    private readonly root: string,
    private readonly isUnsaved: (path: string) => boolean,
    private readonly onWarning: () => void,
  ) {}

  /** Settings and caches are not watched. */
  watcherOf(path: string): FileWatcher | undefined {
    if (!workAt(path)) return undefined;
    return {
      wasRead: (version) => {
        // Whoever holds the earlier version has not seen this one.
        if (!this.#known.has(path) || !this.#isHeld(path)) this.#remember(path, version);
      },
      beforeReplacing: () => this.#keepIfChanged(path),
      wasWritten: (version) => this.#remember(path, version),
    };
  }

  /** Lets the next save replace the file as it is now, which the referee has seen or which is kept elsewhere. */
  async accept(path: string): Promise<void> {
    if (workAt(path)) this.#remember(path, await readVersion(join(this.root, path)).catch(() => null));
  }

  /** For when what is held of a file is about to be read afresh. */
  forget(path: string): void {
    if (!this.isUnsaved(path)) this.#known.delete(path);
  }

  /** The same, for all of an owner's files. */
  release(owner: string): void {
    for (const path of this.#known.keys()) if (workAt(path)?.owner === owner) this.forget(path);
  }

  /** Whether a file that the app has read or written is no longer there. */
  async hasVanished(path: string): Promise<boolean> {
    return (
      Boolean(this.#known.get(path)) && (await unlessAbsent(stat(join(this.root, path))).catch(() => true)) === null
    );
  }

  warn(warning: string | null): void {
    if (warning === this.warning) return;
    this.warning = warning;
    this.onWarning();
  }

  /** Any scenario or roster may be in an editor, until the library is released. */
  #isHeld(path: string): boolean {
    return (workAt(path)?.owner === THE_LIBRARY && path !== OPPONENTS) || this.openFiles().includes(path);
  }

  #remember(path: string, version: Version | null): void {
    const before = this.#known.get(path);
    const known: Known | null = version && { stamp: version.stamp, content: version.bytes };
    this.#known.set(path, known);
    this.#recent = this.#recent.filter((other) => other !== before);
    if (!known || this.#recent.push(known) <= KEPT_AS_BYTES) return;
    const oldest = this.#recent.shift();
    if (oldest) oldest.content = asHash(oldest.content);
  }

  async #keepIfChanged(path: string): Promise<void> {
    const file = join(this.root, path);
    const known = this.#known.get(path);
    const facts = await unlessAbsent(stat(file));
    if (!facts) {
      const folder = join(this.root, folderOf(workAt(path)?.owner ?? ''));
      if (known)
        this.warn(
          `Something else has deleted or moved files in ${folder}. What is open has been saved again, and the home screen lists what is missing.`,
        );
      return;
    }
    if (stampOf(facts) === known?.stamp) return;
    // A sync program often rewrites a file without changing it.
    const found = await readVersion(file).catch(() => null);
    if (found && known && asHash(found.bytes) === asHash(known.content)) return;
    const copy = file.replace(/\.json$/, ` (changed elsewhere ${randomBytes(3).toString('hex')}).json`);
    await link(file, copy).catch(() => copyFile(file, copy, constants.COPYFILE_EXCL));
    this.#remember(path, found);
    this.warn('Something else changed a file that you have open. Both versions are kept: choose on the home screen.');
  }
}
