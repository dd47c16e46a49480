import type { ChangeOf } from '#shared/armies/changes';
import type { Armies, CarryOver, Tally } from '#shared/armies/model';
import { carriable } from '#shared/armies/terms';
import type { CarryItem, Review } from '#shared/armies/views';
import type { GameSummary, Standing } from '#shared/campaign/model';
import { entryFor, isSameEnding, statusOf, type Ledger } from './ledger';
import { recordsOf } from './records';

function reviewable(ledger: Ledger, id: string): { game: GameSummary; tally: Tally } {
  const game = ledger.games.get(id);
  const tally = game?.standing.tally;
  const status = statusOf(ledger, id);
  if (game && tally && (status === 'waiting' || status === 'changed')) return { game, tally };
  if (status === 'carried') throw new Error('That battle has been carried over already.');
  if (status === 'uncounted') throw new Error('That battle was started from another. Choose to count it first.');
  throw new Error('Only a finished battle with standing units can be carried over.');
}

/** A unit keeps the permanent damage that it gained, or is rid of what it repaired. Temporary damage wears off. */
export function reviewOf(ledger: Ledger, id: string): Review {
  const { game, tally } = reviewable(ledger, id);
  const lasting = ledger.armies.carriesDamage;
  const records = recordsOf(ledger, id);
  const lines = tally.service.flatMap(({ unit, brought, permanent, destroyed, victims }) => {
    const record = records.find((candidate) => candidate.id === unit);
    if (!record) return [];
    const damage = lasting ? carriable(record.damage + permanent - brought) : record.damage;
    const proposed = { unit, kills: victims.length, destroyed, damage };
    return { unit: record, before: record.damage, victims, proposed };
  });
  return { game: id, title: game.title, lasting, lines };
}

/** Asking twice changes nothing. A battle that had an entry before gets its new one in the same place. */
export function carryOver(ledger: Ledger, { game: id, lines }: ChangeOf<'carry-over'>, now: string): Armies {
  const { armies } = ledger;
  if (statusOf(ledger, id) === 'carried') return armies;
  const { title, lasting, lines: offered } = reviewOf(ledger, id);
  const earlier = entryFor(armies, id);
  const entry: CarryOver = {
    is: 'battle',
    game: id,
    title,
    at: earlier?.at ?? now,
    basis: reviewable(ledger, id).tally,
    lasting,
    lines: offered.flatMap(({ unit, before }) => {
      const line = lines.find((reviewed) => reviewed.unit === unit.id);
      return line ? { ...line, damage: lasting ? line.damage - before : 0 } : [];
    }),
    takenBack: false,
  };
  const entries = earlier ? armies.ledger.map((each) => (each === earlier ? entry : each)) : [...armies.ledger, entry];
  return { ...armies, ledger: entries };
}

export function takeBack(armies: Armies, game: string): Armies {
  const entry = entryFor(armies, game);
  return { ...armies, ledger: armies.ledger.map((each) => (each === entry ? { ...each, takenBack: true } : each)) };
}

function builtOn({ games }: Ledger, { game, at, lasting, lines }: CarryOver): string[] {
  if (!lasting || !lines.some(({ destroyed, damage }) => destroyed || damage !== 0)) return [];
  // Any of its units will do, hurt or not: a lost one shapes the next battle by its absence.
  const present = new Set(lines.map(({ unit }) => unit));
  return [...games.values()]
    .filter(({ id, playedAt }) => id !== game && playedAt > at)
    .filter(({ standing }) => standing.tally?.service.some(({ unit }) => present.has(unit)))
    .map(({ title }) => title);
}

/** Every battle that has been carried over or could be, latest first. */
export function carryItems(ledger: Ledger): CarryItem[] {
  const entered = ledger.armies.ledger.flatMap((entry) => (entry.is === 'battle' ? [entry.game] : []));
  const items = [...new Set([...ledger.games.keys(), ...entered])].flatMap((id): CarryItem[] => {
    const status = statusOf(ledger, id);
    if (!status) return [];
    const game = ledger.games.get(id);
    const entry = entryFor(ledger.armies, id);
    const tally = game?.standing.tally ?? entry?.basis;
    const item = {
      game: id,
      title: game?.title ?? entry?.title ?? '',
      at: game?.playedAt ?? entry?.at ?? '',
      outcome: tally?.outcome ?? null,
      status,
      isFork: Boolean(game?.forkOf),
      units: (status === 'carried' ? entry?.lines : tally?.service)?.length ?? 0,
      builtOn: entry ? builtOn(ledger, entry) : [],
    };
    return [item];
  });
  return items.sort((a, b) => b.at.localeCompare(a.at));
}

const LAPSED =
  'This battle no longer ends as it did when it was carried over, so the armies do not count it. Later battles keep the damage that they began with. Redo to restore it, or review it again at the end.';

/** What to tell a referee who has undone past the end of a battle that was carried over, or is playing it on. */
export function lapseNotice(armies: Armies, game: { id: string; loaded: { standing: () => Standing } }): string | null {
  const entry = entryFor(armies, game.id);
  if (!entry || entry.takenBack || entry.lines.length === 0) return null;
  const { tally } = game.loaded.standing();
  return tally && isSameEnding(entry.basis, tally) ? null : LAPSED;
}
