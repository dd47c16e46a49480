import { z } from 'zod';
import { campaign, gameHeading } from '#shared/campaign/model';
import { decode, parseJson } from '#shared/json';
import { messageOf } from '#shared/result';
import { describeIssues } from '#shared/schemas';
import { loadPlayable } from '../../rules/kinds';
import { migrate, MIGRATIONS } from '../migrations';
import { FORMAT } from '../store';
import { APP, ARCHIVE_FORMAT, isWholePicture, MANIFEST, manifest, roleOf, type Limits, type Manifest } from './format';

const versioned = z.looseObject({ format: z.int().min(1) });

/** Counted on the text, since building the value is the very cost that the limit is there to spare. */
function nestsDeeperThan(most: number, text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length && depth <= most; at++) {
    const mark = text[at];
    if (mark === '"') inString = !inString;
    else if (inString) at += mark === '\\' ? 1 : 0;
    else if (mark === '[' || mark === '{') depth++;
    else if (mark === ']' || mark === '}') depth--;
  }
  return depth > most;
}

function jsonOf(bytes: Uint8Array, { nesting }: Limits): unknown {
  if (nestsDeeperThan(nesting, decode(bytes))) throw new Error(`it is nested more than ${nesting} levels deep`);
  const json = parseJson(bytes);
  if (!json.ok) throw new Error(json.error);
  return json.value;
}

function refuseNewer(data: unknown, known: number): void {
  const { format } = versioned.parse(data);
  if (format <= known) return;
  throw new Error(`a newer version of the app wrote it (format ${format}; this one reads ${known}). Update the app`);
}

function naming<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const why = cause instanceof z.ZodError ? describeIssues(cause) : messageOf(cause);
    throw new Error(`${path} in it cannot be read: ${why.replace(/\.$/, '')}.`, { cause });
  }
}

export function readManifest(bytes: Uint8Array, limits: Limits): Manifest {
  return naming(MANIFEST, () => {
    const data = jsonOf(bytes, limits);
    if (!z.object({ app: z.literal(APP) }).safeParse(data).success) throw new Error('another program wrote it');
    refuseNewer(data, ARCHIVE_FORMAT);
    return manifest.parse(data);
  });
}

/** No schema can tell that an event names a unit that is not there; playing the game through does. */
function playThrough(data: unknown): void {
  try {
    const playable = loadPlayable(gameHeading.parse(data).kind, data);
    playable.play();
    playable.standing();
  } catch (cause) {
    const isCrash = cause instanceof TypeError || cause instanceof RangeError;
    throw isCrash ? new Error('its steps do not fit together', { cause }) : cause;
  }
}

/** Throws unless the app could open this file. */
export function checkContent(path: string, bytes: Uint8Array, limits: Limits): void {
  naming(path, () => {
    if (roleOf(path) === 'picture') {
      if (!isWholePicture(path, bytes)) throw new Error('it is not the WebP picture that its name stands for');
      return;
    }
    const saved = jsonOf(bytes, limits);
    refuseNewer(saved, FORMAT);
    const fields = versioned.parse(saved);
    const data = migrate(MIGRATIONS, fields, fields.format, path);
    if (roleOf(path) === 'campaign') campaign.parse(data);
    else playThrough(data);
  });
}
