import type { LogLine, LogPage, PlayView } from '#shared/game/views';
import type { KnownGame, KnownMoment } from './known-game';

const LOG_PAGE = 40;

/** A rule set's account of one entry; null if there is nothing to tell. */
export type Narrator<State, Command, Event> = (
  moment: KnownMoment<State, Command, Event>,
) => Omit<LogLine, 'step'> | null;

/** The latest page of the log up to a step, oldest line first. */
export function logPage<State, Command, Event>(
  known: KnownGame<State, Command, Event>,
  narrate: Narrator<State, Command, Event>,
  upTo?: number,
  most = LOG_PAGE,
): LogPage {
  const lines: LogLine[] = [];
  for (const moment of known.back(upTo)) {
    const line = narrate(moment);
    if (!line) continue;
    if (lines.length === most) return { lines, more: true };
    const allowed = [...new Set(moment.entry.waived.map(({ title }) => title))].join('; ');
    const remarks = [
      ...(allowed ? [`Allowed anyway: ${allowed}.`] : []),
      ...(moment.entry.afresh ? ['The app rolled or drew afresh.'] : []),
    ];
    const why = moment.entry.computer?.why;
    lines.unshift({
      ...line,
      step: moment.step,
      text: [line.text, ...remarks, ...(why ? [`Computer: ${why}.`] : [])].join(' '),
      override: line.override || remarks.length > 0,
    });
  }
  return { lines, more: false };
}

/** All of play that does not depend on the kind of game, but for what can be undone. */
export function playView<State, Command, Event>(
  known: KnownGame<State, Command, Event>,
  narrate: Narrator<State, Command, Event>,
): Omit<PlayView<Command>, 'canUndo' | 'canRedo'> {
  const underWay = known.halted ? null : known.underWay;
  return {
    step: known.step,
    pending: underWay && {
      command: underWay.command,
      waived: underWay.waived,
      prompted: underWay.prompted,
      asked: underWay.asked,
    },
    halted: known.halted,
    last: known.lastAsked(),
    log: logPage(known, narrate),
  };
}
