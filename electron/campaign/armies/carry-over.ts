import type { ChangeOf, Reviewed } from '#shared/armies/changes';
import { carriable, needRoomFor } from '#shared/armies/terms';
import type { CarryItem, CarryStatus, Review, ReviewLine } from '#shared/armies/views';
import { isOnRecord } from '#shared/campaign/journal';
import type { Difference, DifferenceOf, RefereeEntry } from '#shared/campaign/ledger';
import { playedOrder } from '#shared/campaign/order';
import type { Ledger } from '../ledger';
import { replacing, successorId, successorName } from './replacements';

const serviceIn = (entry?: RefereeEntry): DifferenceOf<'units-served'> | undefined =>
  entry?.differences.find((difference) => difference.is === 'units-served');

/** Null if there is nothing to carry. A carry-over that counts is listed even if its battle is discarded or lost. */
function statusOf(ledger: Ledger, id: string): CarryStatus | null {
  const game = ledger.games.get(id);
  const entry = ledger.following(id);
  const made = entry !== undefined && !entry.follows.takenBack;
  if (entry && serviceIn(entry) && ledger.holds(entry.follows)) return 'carried';
  const tally = game?.standing.tally;
  if (!game || !tally) return null;
  if (game.ending === null) return made ? 'reopened' : null;
  if (!isOnRecord(game)) return null;
  if (!ledger.counts(game)) return 'uncounted';
  if (made) return 'changed';
  return tally.service.some(({ unit }) => ledger.state.units.some(({ id }) => id === unit)) ? 'waiting' : null;
}

function reviewable(ledger: Ledger, id: string) {
  const game = ledger.games.get(id);
  const status = statusOf(ledger, id);
  if (game?.standing.tally && game.ending !== null && (status === 'waiting' || status === 'changed')) {
    return { title: game.title, tally: game.standing.tally, ending: game.ending };
  }
  if (status === 'carried') throw new Error('That battle has been carried over already.');
  if (status === 'uncounted') throw new Error('That battle was started from another. Choose to count it first.');
  throw new Error('Only a finished battle with standing units can be carried over.');
}

/** A unit keeps the permanent damage that it gained, or is rid of what it repaired. Temporary damage wears off. */
export function reviewOf(ledger: Ledger, id: string): Review {
  const { title, tally } = reviewable(ledger, id);
  const { units, carriesDamage: lasting, hasVeterans } = ledger.state;
  const { units: earlier, houseRules } = ledger.stateBefore(ledger.following(id)?.order ?? Infinity);
  const lines = tally.service.flatMap(({ unit, brought, permanent, destroyed, victims }) => {
    const record = units.find((candidate) => candidate.id === unit);
    if (!record) return [];
    const before = earlier.find((candidate) => candidate.id === unit)?.damage ?? 0;
    const damage = lasting ? carriable(before + permanent - brought, houseRules) : before;
    const proposed = { unit, kills: victims.length, destroyed, damage };
    return { unit: record, before, kills: record.kills, victims, successor: successorName(record, units), proposed };
  });
  return { game: id, title, lasting, hasVeterans, ...(houseRules && { houseRules }), lines };
}

/** The repairs and the replacement that the referee chose for a unit. They are undone with the battle. */
function repairsFor(game: string, { unit, successor }: ReviewLine, line: Reviewed): Difference[] {
  // It may have been replaced already: by hand, or after another battle in which it fell.
  const isReplaced = line.replaced && !unit.dismissed;
  if (line.destroyed) return isReplaced ? replacing(unit, { id: successorId(game, unit.id), name: successor }) : [];
  const repaired = Math.min(line.repaired ?? 0, line.damage);
  return repaired > 0 ? [{ is: 'damage-changed', unit: unit.id, by: -repaired }] : [];
}

/** Asking twice changes nothing. A battle that had an entry before gets its new one in the same place. */
export function carryOver(ledger: Ledger, { game, lines: reviewed }: ChangeOf<'carry-over'>): RefereeEntry[] {
  const entries = ledger.stored.ledger.armies;
  if (statusOf(ledger, game) === 'carried') return entries;
  const { title, tally, ending } = reviewable(ledger, game);
  const { lasting, lines: offered } = reviewOf(ledger, game);
  const settled = offered.flatMap((offer) => {
    const line = reviewed.find((each) => each.unit === offer.unit.id);
    return line ? { offer, line } : [];
  });
  const lines = settled.map(({ offer, line: { unit, kills, destroyed, damage } }) => ({
    unit,
    kills,
    destroyed,
    damage: lasting ? damage - offer.before : 0,
  }));
  const repairs = lasting ? settled.flatMap(({ offer, line }) => repairsFor(game, offer, line)) : [];
  needRoomFor(ledger.state.units.length + repairs.filter(({ is }) => is === 'unit-recruited').length);
  const earlier = ledger.following(game);
  const at = serviceIn(earlier)?.battle.at ?? new Date().toISOString();
  // The battle may have taken in a unit that was recruited after its first review.
  const hadAll =
    earlier && lines.every(({ unit }) => ledger.stateBefore(earlier.order).units.some(({ id }) => id === unit));
  const entry: RefereeEntry = {
    order: hadAll ? earlier.order : ledger.nextOrder(),
    differences: [
      { is: 'units-served', battle: { game, title, at, outcome: tally.outcome }, lasting, lines },
      ...repairs,
    ],
    follows: { game, ending },
  };
  return earlier ? entries.map((each) => (each === earlier ? entry : each)) : [...entries, entry];
}

export const takeBack = ({ stored }: Ledger, game: string): RefereeEntry[] =>
  stored.ledger.armies.map((entry) =>
    entry.follows?.game === game ? { ...entry, follows: { ...entry.follows, takenBack: true } } : entry,
  );

function builtOn({ games }: Ledger, { battle, lasting, lines }: DifferenceOf<'units-served'>): string[] {
  if (!lasting || !lines.some(({ destroyed, damage }) => destroyed || damage !== 0)) return [];
  // Any of its units will do, hurt or not: a lost one shapes the next battle by its absence.
  const present = new Set(lines.map(({ unit }) => unit));
  return [...games.values()]
    .filter(({ id, playedAt }) => id !== battle.game && playedAt > battle.at)
    .filter(({ standing }) => standing.tally?.service.some(({ unit }) => present.has(unit)))
    .sort((a, b) => playedOrder(b) - playedOrder(a))
    .map(({ title }) => title);
}

/** Every battle that has been carried over or could be, latest first. */
export function carryItems(ledger: Ledger): CarryItem[] {
  const entered = ledger.stored.ledger.armies.flatMap(({ follows }) => follows?.game ?? []);
  const items = [...new Set([...ledger.games.keys(), ...entered])].flatMap((id): CarryItem[] => {
    const status = statusOf(ledger, id);
    if (!status) return [];
    const game = ledger.games.get(id);
    const tally = game?.standing.tally;
    const service = serviceIn(ledger.following(id));
    const item = {
      game: id,
      title: game?.title ?? service?.battle.title ?? '',
      at: game?.playedAt ?? service?.battle.at ?? '',
      outcome: (tally ?? service?.battle)?.outcome ?? null,
      status,
      isFork: Boolean(game?.forkOf),
      units: (status === 'carried' ? service?.lines : tally?.service)?.length ?? 0,
      builtOn: service ? builtOn(ledger, service) : [],
    };
    return [item];
  });
  return items.sort((a, b) => b.at.localeCompare(a.at));
}

const LAPSED =
  'This battle no longer ends as it did when it was carried over, so the armies do not count it. Later battles keep the damage that they began with. Redo to restore it, or review it again at the end.';

/** What to tell a referee who has undone past the end of a battle that was carried over, or is playing it on. */
export function lapseNotice(ledger: Ledger, game: string): string | null {
  const entry = ledger.following(game);
  if (!entry || entry.follows.takenBack || !serviceIn(entry)?.lines.length) return null;
  return ledger.games.get(game)?.ending === entry.follows.ending ? null : LAPSED;
}
