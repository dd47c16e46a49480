import type { ReportBody } from '#shared/campaign/journal';
import { isReferee } from '#shared/game/viewer';
import { isTakenOut } from '#shared/scuffle/terms';
import { isolate } from '#shared/words';
import { presentHeroes } from './rules/cast';
import type { KnownScuffle } from './views/history';

export function scuffleReport({ state: scuffle, viewer }: KnownScuffle, log: ReportBody['log']): ReportBody {
  const { opponents, threats } = scuffle;
  const faces = [...presentHeroes(scuffle), ...opponents].map((fighter) => {
    const counted = isReferee(viewer) || !('shown' in fighter) || fighter.shown === 'figures';
    const { name, portrait, gumption, max } = fighter;
    return { name, portrait, out: isTakenOut(fighter), detail: counted ? `Gumption ${gumption} of ${max}` : '' };
  });
  const rows = threats.map(({ name, countdown }) => [name, countdown === null ? '' : `${countdown}`]);
  const noted = [...opponents, ...threats]
    .filter(({ note }) => note)
    .map(({ name, note }) => `${isolate(name)}: ${isolate(note)}`);
  return {
    boards: [],
    backdrop: scuffle.backdrop,
    faces,
    tables: rows.length > 0 ? [{ caption: 'Threats', head: ['Threat', 'Rounds left'], rows }] : [],
    notes: [scuffle.note, ...noted],
    log,
  };
}
