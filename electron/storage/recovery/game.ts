import { join } from 'node:path';
import { textOf } from '#shared/json';
import { count } from '#shared/words';
import { readBytes } from '../durable-file';
import { readGame, setGameAside, type GameFault } from '../games';
import { gameName } from '../points/point';
import type { RestorePoints } from '../points/restore-points';
import { newestCopy, putBack } from './copies';
import { isRepairable, type Diagnosis, type Remedy } from './diagnosis';

/** How far play had got, if the damaged file still shows it. */
async function stepsIn(file: string): Promise<number | null> {
  const bytes = await readBytes(file).catch(() => null);
  const cursor = /"cursor"\s*:\s*(\d{1,7})\s*[,}]/.exec(bytes ? textOf(bytes) : '')?.[1];
  return cursor === undefined ? null : Number(cursor);
}

function lossOf(kept: number, played: number | null): string {
  if (played === null) return 'Anything played after that is missing; the file does not tell how much.';
  if (played <= kept) return 'No finished step is known to be missing.';
  return `The last ${played - kept === 1 ? 'step is' : `${played - kept} steps are`} missing.`;
}

export async function examineGame(points: RestorePoints, fault: GameFault): Promise<Diagnosis> {
  const { store, owner: campaign } = points;
  const { id, path, known } = fault;
  const named = (title?: string) => (title === undefined ? 'A game' : `“${title}”`);
  if (!isRepairable(fault)) return { fault, subject: named(known?.title), remedies: [] };

  const copy = await newestCopy(points, gameName(id), (from) => readGame(store, campaign, id, from));
  const leaveOut: Remedy = {
    label: 'Leave the game out',
    outcome: `${copy ? '' : 'There is no good copy. '}The journal goes on without this game.`,
    apply: () => setGameAside(store, campaign, id),
  };
  if (!copy) return { fault, subject: named(known?.title), remedies: [leaveOut] };
  const steps = copy.value.loaded.game.record.cursor;
  const loss = lossOf(steps, await stepsIn(join(store.root, path)));
  const useCopy: Remedy = {
    label: 'Use the good copy',
    outcome: `The copy from ${copy.source} has ${count(steps, 'step')}. ${loss}`,
    apply: () => putBack(store, path, copy.path),
  };
  return { fault, subject: named(copy.value.metadata.title), remedies: [useCopy, leaveOut] };
}
