import type { BattleEvent } from '#shared/battle/events';
import type { Bulletin } from '#shared/battle/views';
import { list } from '#shared/words';
import { eventsOf, isAction, type BattleMoment, type KnownBattle } from './history';
import { recount } from './sentences';

const TOLD_APART: readonly BattleEvent['is'][] = ['rule-fired', 'announced', 'rule-noted', 'ended', 'reopened'];

/** The rules that have fired since the last card or action, or a throw of the dice tray if that came later. */
function newsIn(known: KnownBattle): BattleMoment[] {
  const moments: BattleMoment[] = [];
  for (const moment of known.back()) {
    const { do: name } = moment.entry.command;
    if (name === 'draw' || isAction(moment) || moment.after.turn === 0) break;
    if (name === 'throw-dice') return moments.length > 0 ? moments : [moment];
    if (name === 'resolve-rule' || name === 'bring-on') moments.unshift(moment);
  }
  return moments;
}

export function bulletinOf(known: KnownBattle): { bulletin?: Bulletin } {
  const moments = newsIn(known);
  const events = moments.flatMap(({ entry }) => entry.events);
  const bulletin = {
    title: list([...new Set(eventsOf(events, 'rule-fired').map(({ name }) => name))]),
    announcement: eventsOf(events, 'announced')
      .map(({ text }) => text)
      .join(' '),
    results: moments
      .map(({ before, entry }) => recount(before, entry.events, ({ is }) => !TOLD_APART.includes(is)))
      .filter(Boolean)
      .join(' '),
  };
  return Object.values(bulletin).some(Boolean) ? { bulletin } : {};
}
