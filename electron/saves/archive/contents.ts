import { z } from 'zod';
import { campaign } from '#shared/campaign/model';
import { parseJson } from '#shared/json';
import { describeFailure } from '#shared/schemas';
import { parseGame } from '../games';
import { nestsDeeperThan } from '../limits';
import { migrate, MIGRATIONS } from '../migrations';
import { FORMAT } from '../store';
import { APP, ARCHIVE_FORMAT, isWholePicture, MANIFEST, manifest, roleOf, type Limits, type Manifest } from './format';

const versioned = z.looseObject({ format: z.int().min(1) });

function jsonOf(bytes: Uint8Array, { nesting }: Limits): unknown {
  if (nestsDeeperThan(nesting, bytes)) throw new Error(`it is nested more than ${nesting} levels deep`);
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
    throw new Error(`${path} in it cannot be read: ${describeFailure(cause)}.`, { cause });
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
    else parseGame(data);
  });
}
