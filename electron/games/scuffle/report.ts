import type { ReportBody } from '#shared/campaign/journal';
import { isReferee } from '#shared/game/viewer';
import { isReached, isTakenOut } from '#shared/scuffle/terms';
import { isolate } from '#shared/words';
import { presentHeroes } from './rules/cast';
import type { KnownScuffle } from './views/history';
import { turningPointsOf } from './views/turning-points';

export function scuffleReport(known: KnownScuffle, log: ReportBody['log']): ReportBody {
  const { state: scuffle, viewer } = known;
  const { mode, opponents, threats, goals, characters } = scuffle;
  const faces = [...presentHeroes(scuffle), ...opponents].map((fighter) => {
    const counted = isReferee(viewer) || !('shown' in fighter) || fighter.shown === 'figures';
    const { name, portrait, gumption, max } = fighter;
    const alias = 'shown' in fighter && fighter.alias && `goes by ${isolate(fighter.alias.name)}`;
    const detail = [counted && `Gumption ${gumption} of ${max}`, alias].filter(Boolean).join(', ');
    return { name, portrait, out: isTakenOut(fighter), detail };
  });
  const tables = [
    {
      caption: 'Goals',
      head: ['Goal', 'Progress'],
      rows: goals.map((goal) => [goal.name, `${goal.filled} of ${goal.size}${isReached(goal) ? ': done' : ''}`]),
    },
    {
      caption: 'Threats',
      head: ['Threat', mode === 'scene' ? 'Failures left' : 'Rounds left'],
      rows: threats.map(({ name, countdown }) => [name, countdown === null ? '' : `${countdown}`]),
    },
  ];
  const noted = [...opponents, ...characters, ...goals, ...threats]
    .filter(({ note }) => note)
    .map(({ name, note }) => `${isolate(name)}: ${isolate(note)}`);
  return {
    boards: [],
    turningPoints: turningPointsOf(known),
    backdrop: scuffle.backdrop,
    faces: [...faces, ...characters.map(({ name, portrait }) => ({ name, portrait, out: false, detail: '' }))],
    tables: tables.filter(({ rows }) => rows.length > 0),
    notes: [scuffle.note, ...noted],
    log,
  };
}
