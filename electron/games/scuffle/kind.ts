import type { Standing } from '#shared/campaign/model';
import { scuffleCommand, type ScuffleCommand } from '#shared/scuffle/commands';
import { scuffleEvent, type ScuffleEvent } from '#shared/scuffle/events';
import { castUnder, flagsOfScene } from '#shared/scuffle/flags';
import { scuffle as scuffleState, type PreparedScene, type Scuffle } from '#shared/scuffle/model';
import type { ScufflePublicView, ScuffleView } from '#shared/scuffle/views';
import { count } from '#shared/words';
import { joinedNotes } from '../joined-notes';
import { anySeating, type GameKind } from '../kind';
import { asPrepared } from './as-prepared';
import { scuffleLink } from './campaign';
import { scuffleReport } from './report';
import { rollsIn } from './saved-rolls';
import { whoMayAnswer, whoMayOrder } from './seats';
import { briefingOf } from './views/briefing';
import { cuesBetween } from './views/cues';
import { framingOf } from './views/framing';
import { nameOf } from './rules/cast';
import { scuffleRules } from './rules/rules';
import { startingScuffle } from './rules/start';
import { logLine } from './views/log';
import { consoleView } from './views/console';
import type { KnownScuffle } from './views/history';
import { coveringAt } from './views/known-map';
import { knownScuffle } from './views/known';
import { concealedUpTo } from './views/secrets';
import { tvView } from './views/tv';

function standing(scuffle: Scuffle): Standing {
  const { mode, round, heat, ending, waiting } = scuffle;
  if (mode === 'checks') return { text: `Single checks · Heat ${heat}`, isChecks: true, result: null };
  if (mode === 'scene')
    return { text: `Scene · Heat ${heat}`, result: ending === null ? null : { label: ending, side: null } };
  if (ending !== null)
    return { text: `Scuffle · ${count(round, 'round')} · Heat ${heat}`, result: { label: ending, side: null } };
  const stage = waiting[0] ? `round ${round} · ${nameOf(scuffle, waiting[0])} is up` : `ready for round ${round + 1}`;
  return { text: `Scuffle · ${stage}`, result: null };
}

export const scuffleKind: GameKind<
  Scuffle,
  ScuffleCommand,
  ScuffleEvent,
  ScuffleView,
  ScufflePublicView,
  KnownScuffle
> = {
  name: 'scuffle',
  rules: scuffleRules,
  schemas: { state: scuffleState, command: scuffleCommand, event: scuffleEvent },
  rollsIn,
  narrate: logLine,
  verdict: (scuffle, command) => ({ refusals: scuffleRules.check(scuffle, command), alternative: null }),
  view: knownScuffle,
  conceal: ({ timeline }, viewer, step) => [...concealedUpTo(step, viewer, timeline), ...coveringAt(step, timeline)],
  consoleView,
  tvView,
  whoMayOrder,
  whoMayAnswer,
  seating: async () => anySeating((await import('./seating')).scuffleSeating),
  report: scuffleReport,
  thumbnail({ opponents, scene, heroes }) {
    const star = opponents[0] ?? scene?.characters[0] ?? heroes[0];
    return star ? { portrait: star.portrait } : null;
  },
  result: ({ title, ending, heroes }) => ending && { kind: 'result', title, scuffle: ending, heroes },
  framing: framingOf,
  cues: cuesBetween,
  briefing: briefingOf,
  campaign: scuffleLink,
  prepared: {
    start: (scene: PreparedScene, { flags, party, notes }) =>
      startingScuffle(
        { ...castUnder(scene, flags), note: joinedNotes(notes, scene.note) },
        { ...party, heroes: party.crew },
      ),
    flags: flagsOfScene,
  },
  asPrepared,
  fork: (copy, carries) => ({ ...copy, start: { ...copy.start, carries } }),
  standing,
};
