import type { ReportBody } from '#shared/campaign/journal';
import { isTakenOut } from '#shared/scuffle/terms';
import { isolate } from '#shared/words';
import { presentHeroes, visibleOpponents, visibleThreats } from './rules/cast';
import type { ScuffleGame } from './views/history';
import { recount } from './views/log';
import { asSeen } from './views/seen';

function playersLog({ timeline }: ScuffleGame): ReportBody['log'] {
  return [...timeline.back()].reverse().flatMap(({ entry, before, after }) => {
    const text = recount(
      before,
      entry.events.flatMap((event) => asSeen(before, event)),
    );
    return text ? [{ turn: after.round, by: 'crew', text, override: false }] : [];
  });
}

/** With the referee's log it tells everything; without, only what the players saw. */
export function scuffleReport(game: ScuffleGame, refereesLog: ReportBody['log'] | null): ReportBody {
  const scuffle = game.state;
  const secrets = refereesLog !== null;
  const opponents = secrets ? scuffle.opponents : visibleOpponents(scuffle);
  const threats = secrets ? scuffle.threats : visibleThreats(scuffle);
  const faces = [...presentHeroes(scuffle), ...opponents].map((fighter) => {
    const counted = secrets || !('shown' in fighter) || fighter.shown === 'figures';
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
    notes: secrets ? [scuffle.note, ...noted] : [],
    log: refereesLog ?? playersLog(game),
  };
}
