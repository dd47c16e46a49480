// Whether a restore point can go without loss. It compares the saved JSON, so it needs to know no game.
import { isDeepStrictEqual } from 'node:util';
import { isWork } from '../layout';
import { parseWithinLimits } from '../limits';
import type { Contents } from './contents';
import type { RestorePoint } from './point';

interface Saved {
  entries?: ({ command?: unknown; answers?: unknown } | null)[];
}

async function read(contents: Contents, hash: string | undefined): Promise<Saved | null> {
  const bytes = hash === undefined ? null : await contents.read(hash);
  try {
    return bytes && parseWithinLimits(bytes);
  } catch {
    return null;
  }
}

/** What identifies each note, hero, handout, troop or piece of terrain in it. */
function identitiesIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    typeof inner === 'string' && ['id', 'name', 'picture'].includes(key) ? [inner] : identitiesIn(inner),
  );
}

/** A game contains another if it begins with all its steps. Any other file does if it, or its history, has all its items. */
function contains(later: Saved | null, earlier: Saved): boolean {
  if (!later) return false;
  if (Array.isArray(earlier.entries)) {
    return earlier.entries.every((step, index) => {
      const same = later.entries?.[index];
      return isDeepStrictEqual([step?.command, step?.answers], [same?.command, same?.answers]);
    });
  }
  const text = JSON.stringify(later);
  return identitiesIn(earlier).every((identity) => text.includes(JSON.stringify(identity).slice(1, -1)));
}

/** `later` are the newer points that stay, newest first. */
export async function holdsUniqueWork(
  contents: Contents,
  point: RestorePoint,
  later: readonly RestorePoint[],
): Promise<boolean> {
  const elsewhere = new Set(later.flatMap(({ files }) => files.map(({ hash }) => hash)));
  for (const { name, hash } of point.files.filter((file) => isWork(file.name) && !elsewhere.has(file.hash))) {
    const earlier = await read(contents, hash);
    const versionIn = (other?: RestorePoint) => read(contents, other?.files.find((file) => file.name === name)?.hash);
    if (earlier && !contains(await versionIn(later.at(-1)), earlier) && !contains(await versionIn(later[0]), earlier)) {
      return true;
    }
  }
  return false;
}
