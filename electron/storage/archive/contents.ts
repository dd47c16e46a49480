import { describeFailure } from '#shared/schemas';
import type { GameRegistry } from '../../games/kind';
import { CAMPAIGN_FILE } from '../campaigns';
import { NewerFormat, readVersioned, type FileKind } from '../format';
import { gameFileKind } from '../game-file';
import { parseWithinLimits } from '../limits';
import { excessIn } from '../pictures';
import { APP, isWholePicture, MANIFEST, manifest, roleOf, type Manifest } from './format';

function naming<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const advice = cause instanceof NewerFormat ? ' Update the app.' : '';
    throw new Error(`${path} in it cannot be read: ${describeFailure(cause)}.${advice}`, { cause });
  }
}

export function readManifest(bytes: Uint8Array): Manifest {
  return naming(MANIFEST, () => {
    const data = parseWithinLimits(bytes);
    if (!('app' in data) || data.app !== APP) throw new Error('another program wrote it');
    return readVersioned({ schema: manifest }, data).value;
  });
}

/** Throws, naming the file, if it is not of that kind. */
export const readEntry = <T>(kind: FileKind<T>, path: string, bytes: Uint8Array): T =>
  naming(path, () => readVersioned(kind, parseWithinLimits(bytes)).value);

function checkPicture(path: string, bytes: Uint8Array): void {
  if (!isWholePicture(path, bytes)) throw new Error('it is not the WebP picture that its name stands for');
  const excess = excessIn(bytes);
  if (excess !== null) throw new Error(`it is ${excess}`);
}

/** Throws unless the app could open this file. The library checks its own JSON. */
export function checkContent(games: GameRegistry, path: string, bytes: Uint8Array): void {
  const role = roleOf(path);
  if (role === 'campaign') readEntry(CAMPAIGN_FILE, path, bytes);
  else if (role === 'game') readEntry(gameFileKind(games), path, bytes);
  else if (role === 'picture') naming(path, () => checkPicture(path, bytes));
}
