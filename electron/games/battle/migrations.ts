import { RED_AND_BLUE } from '#shared/battle/factions';
import { describeResult } from '#shared/battle/result';
import { battleResult } from '#shared/battle/victory-schemas';
import { fieldsOf, type Fields, type Migrations } from '../../storage/format';

/** Format 1 kept the rules of a scenario or a battle under `scenario`. */
export function scenarioToFormat2(older: unknown): Fields {
  const { scenario, ...rest } = fieldsOf(older);
  return { rules: scenario, ...rest };
}

/** Every reason that a format-1 sentence could stand for, filled in with the sentence's own figures and words. */
function possibleReasons(sentence: string): Fields[] {
  const [, claim = '', turn] = /^(.*?)(?: after turn (\d+))?$/s.exec(sentence) ?? [];
  const [count, objectives] = (claim.match(/\d+/g) ?? []).map(Number);
  const limit = turn === undefined ? {} : { afterTurn: Number(turn) };
  const named = (pattern: RegExp): string[] => pattern.exec(claim)?.[1]?.split(/, | and | or /) ?? [];
  const scores = [
    { kind: 'destroy', destroyed: count, held: objectives ?? named(/destroyed, (.*) held$/) },
    { kind: 'exit', count, edges: named(/off the (.*) edge$/) },
    { kind: 'hold', count },
    { kind: 'survive', count },
  ];
  return [
    ...scores.map((score) => ({ by: 'goal', score, ...limit })),
    { by: 'both-goals', ...limit },
    { by: 'turn-limit', ...limit },
    { by: 'stalemate' },
    { by: 'out-of-reach' },
    { by: 'out-of-reach', mustExit: count },
    { by: 'referee' },
  ];
}

/** Format 1 kept a result's reason as a sentence. One that the app never wrote is kept as the referee's own words. */
function resultToFormat2(older: Fields): Fields {
  const { outcome, reason: sentence } = older;
  if (typeof sentence !== 'string') return older;
  const reason = possibleReasons(sentence).find((reason) => {
    const result = battleResult.safeParse({ outcome, reason }).data;
    return result && describeResult(result, RED_AND_BLUE) === sentence;
  });
  return { ...older, reason: reason ?? { by: 'referee', words: sentence } };
}

/** What is not a list is left for the schema to refuse. */
const mapList = (list: unknown, change: (item: Fields) => Fields | Fields[]): unknown =>
  Array.isArray(list) ? list.flatMap((item) => change(fieldsOf(item))) : list;

/** Format 1 did not say that a battle had stopped at the end of a recovery, or what was set aside by playing on. */
function entriesToFormat2(entries: unknown): unknown {
  let latest: Fields | null = null;
  return mapList(entries, (entry) => {
    const events = mapList(entry.events, (event) => {
      if (event.is === 'played-on') return { ...event, setAside: latest, overtime: true };
      if (event.is !== 'ended') return event;
      const ended = resultToFormat2(event);
      latest = { outcome: ended.outcome, reason: ended.reason };
      return fieldsOf(entry.command).do === 'recover' ? [{ is: 'recovery-ended' }, ended] : ended;
    });
    return { ...entry, events };
  });
}

function battleToFormat2(game: Fields): Fields {
  const start = scenarioToFormat2(game.start);
  delete start.playingOn;
  return {
    ...game,
    start: start.result ? { ...start, result: resultToFormat2(fieldsOf(start.result)) } : start,
    entries: entriesToFormat2(game.entries),
  };
}

export const BATTLE_MIGRATIONS: Migrations = { 2: battleToFormat2 };
