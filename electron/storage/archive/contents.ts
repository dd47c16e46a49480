import { describeFailure } from '#shared/schemas';
import type { GameRegistry } from '../../games/kind';
import { CAMPAIGN_FILE } from '../campaigns';
import { NewerFormat, readVersioned } from '../format';
import { gameFileKind } from '../game-file';
import { parseWithinLimits } from '../limits';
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

/** Throws unless the app could open this file. */
export function checkContent(games: GameRegistry, path: string, bytes: Uint8Array): void {
  naming(path, () => {
    const role = roleOf(path);
    if (role === 'campaign') readVersioned(CAMPAIGN_FILE, parseWithinLimits(bytes));
    else if (role === 'game') readVersioned(gameFileKind(games), parseWithinLimits(bytes));
    else if (!isWholePicture(path, bytes)) throw new Error('it is not the WebP picture that its name stands for');
  });
}
