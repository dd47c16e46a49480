// What follows from a place: proposing it, and the ledger's entries once the referee has confirmed it.
import { SIDES } from '#shared/battle/terms';
import type { RefereeEntry } from '#shared/campaign/ledger';
import type { Place, Plan } from '#shared/plan/model';
import type { Sequel } from '#shared/plan/views';
import { isSame } from '#shared/same';
import { endingsLike } from '#shared/scuffle/endings';
import type { Ledger } from '../ledger';
import { gameAt, settlementOf } from './progress';

export function sequelOf(plan: Plan, ledger: Ledger, place: Place): Sequel {
  const named = (ids: string[]): string[] => plan.places.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  const { outcomes } = place;
  const { tally, result } = gameAt(ledger, place)?.standing ?? {};
  const endings = result ? endingsLike(tally?.outcome ?? result.label) : [];
  const [fitting] = endings.flatMap((ending) => outcomes.filter(({ after }) => after === ending));
  const settled = settlementOf(ledger, place);
  return {
    place: place.id,
    name: place.name,
    outcomes: outcomes.map((outcome) => ({ ...outcome, opens: named(outcome.opens) })),
    proposed: (fitting ?? (outcomes.length === 1 ? outcomes[0] : undefined))?.id ?? null,
    settled: settled ? { label: settled.label, flags: settled.flags, opens: named(settled.opens) } : null,
  };
}

const settles = ({ differences }: RefereeEntry, place: string): boolean =>
  differences.some((difference) => difference.is === 'place-settled' && difference.place === place);

/**
 * A place has one entry, so nothing can count twice. Confirming it afresh keeps its order, and so does not overrule
 * what later games and the referee have since done to the same flags.
 */
export function confirmed(ledger: Ledger, place: Place, id: string | null): RefereeEntry[] {
  const game = gameAt(ledger, place);
  if (game?.ending === null) throw new Error('The game at that place is not over yet. Finish it, or discard it.');
  const outcome = place.outcomes.find((each) => each.id === id);
  if (id !== null && !outcome) throw new Error('That outcome is no longer in the plan.');
  const { flags = [], opens = [], after } = outcome ?? {};
  const result = game?.standing.result;
  const label = outcome?.label.trim() ? outcome.label : (result?.label ?? 'Done');
  const side = after === undefined ? (result?.side ?? null) : (SIDES.find((each) => each === after) ?? null);
  const entries = ledger.stored.ledger.plan;
  const earlier = entries.find((entry) => settles(entry, place.id));
  const entry: RefereeEntry = {
    order: earlier?.order ?? ledger.nextOrder(),
    differences: [{ is: 'place-settled', place: place.id, label, side, flags, opens }],
    ...(game && { follows: { game: game.id, ending: game.ending } }),
  };
  return earlier ? entries.map((each) => (each === earlier ? entry : each)) : [...entries, entry];
}

/** The entries with one put in, changed or taken out. Nothing changes if it has been edited since, or its place settled. */
export function exchanged(entries: RefereeEntry[], from: RefereeEntry | null, to: RefereeEntry | null): RefereeEntry[] {
  const present = entries.find(({ order }) => order === (from ?? to)?.order) ?? null;
  const others = entries.filter((entry) => entry !== present);
  const isSettled = to?.differences.some(
    (difference) => difference.is === 'place-settled' && others.some((entry) => settles(entry, difference.place)),
  );
  if (isSettled || !isSame(present, from)) return entries;
  return to ? [...others, to].sort((a, b) => a.order - b.order) : others;
}

export const takenBack = ({ stored }: Ledger, place: string): RefereeEntry[] =>
  stored.ledger.plan.filter((entry) => !settles(entry, place));
