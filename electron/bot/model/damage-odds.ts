import type { Effect } from '#shared/battle/model';
import { CRIPPLED_AT, DESTROYED_AT } from '#shared/battle/terms';
import { facesOf, kept, type DicePair, type Die } from '#shared/dice';

/** What each part of a unit's undoing is worth, in points of damage. */
interface DamageWeights {
  /** For damage that is piled on one unit rather than spread. */
  focus: number;
  crippling: number;
}

interface Blow {
  temporary: number;
  permanent: number;
  tested: boolean;
  chance: number;
}

const LEAST_ADDED = -24;
const MOST_ADDED = 39;
const WIDTH = MOST_ADDED - LEAST_ADDED + 1;
const FIGURES = 4;

/** The chance that 2d6 come to less than the damage. */
export function moraleFails(damage: number): number {
  const under = Math.min(12, Math.max(1, damage - 1));
  return (under <= 7 ? (under * (under - 1)) / 2 : 36 - ((12 - under) * (13 - under)) / 2) / 36;
}

function blowsOf(pair: DicePair | null, doubles: Effect | null): Blow[] {
  if (!pair) return [{ temporary: 0, permanent: 0, tested: false, chance: 1 }];
  const [first, second] = pair.dice;
  const blows = new Map<string, Blow>();
  for (const a of facesOf(first)) {
    for (const b of facesOf(second)) {
      const effect = a === b && doubles?.kind !== 'note' && doubles?.whom.who === 'target' ? doubles : null;
      const size = effect && 'amount' in effect ? effect.amount : 0;
      const amounts = typeof size === 'number' ? [size] : facesOf(size.die);
      for (const amount of amounts) {
        const temporary = kept(pair.keep, [a, b]) + (effect?.kind === 'damage' ? amount : 0);
        const permanent = effect?.kind === 'pierce' ? amount : effect?.kind === 'repair' ? -amount : 0;
        const tested = effect?.kind === 'morale';
        const key = `${temporary} ${permanent} ${String(tested)}`;
        const chance = (blows.get(key)?.chance ?? 0) + 1 / (first * second * amounts.length);
        blows.set(key, { temporary, permanent, tested, chance });
      }
    }
  }
  return [...blows.values()];
}

/**
 * The exact odds of what one roll leaves on a unit after its next recovery. `added` is all that goes with the dice:
 * temporary damage already there, plus support, less cover.
 */
export class DamageOdds {
  /** The chance that the roll also puts a token on the target, or takes the primary's off. */
  readonly tempo: number;
  private readonly blows: Blow[];
  /** For each state: the mean damage, its mean square, and the chances of being crippled and of being destroyed. */
  private readonly figures = new Float64Array((DESTROYED_AT + 1) * WIDTH * FIGURES).fill(-1);

  constructor(
    pair: DicePair | null,
    doubles: Effect | null,
    private readonly recovery: Die,
  ) {
    this.blows = blowsOf(pair, doubles);
    const onTokens = doubles?.kind === 'ready' || doubles?.kind === 'red token' || doubles?.kind === 'yellow token';
    this.tempo = pair && onTokens ? 1 / Math.max(...pair.dice) : 0;
  }

  /** The mean worth of the unit's state, to its enemy. */
  worth(permanent: number, added: number, weights: DamageWeights, killWorth: number): number {
    const { figures } = this;
    const at = this.entry(permanent, added);
    const damage = (figures[at] ?? 0) + weights.focus * (figures[at + 1] ?? 0);
    return damage + weights.crippling * (figures[at + 2] ?? 0) + killWorth * (figures[at + 3] ?? 0);
  }

  destroys(permanent: number, added: number): number {
    return this.figures[this.entry(permanent, added) + 3] ?? 0;
  }

  private entry(permanent: number, added: number): number {
    const before = Math.min(DESTROYED_AT, permanent);
    const extra = Math.min(MOST_ADDED, Math.max(LEAST_ADDED, added));
    const at = (before * WIDTH + extra - LEAST_ADDED) * FIGURES;
    if ((this.figures[at] ?? 0) < 0) this.figures.set(this.workOut(before, extra), at);
    return at;
  }

  private workOut(before: number, added: number): number[] {
    let mean = 0;
    let square = 0;
    let crippled = 0;
    let destroyed = 0;
    const recover = (temporary: number, permanent: number, chance: number): void => {
      const share = chance / this.recovery;
      for (let face = 1; face <= this.recovery; face++) {
        const left = Math.min(DESTROYED_AT, permanent + Math.max(0, temporary - face));
        mean += share * left;
        square += (share * left * left) / DESTROYED_AT;
        if (left >= CRIPPLED_AT) crippled += share;
        if (left >= DESTROYED_AT) destroyed += share;
      }
    };
    for (const blow of this.blows) {
      const temporary = Math.max(0, blow.temporary + added);
      const permanent = Math.max(0, before + blow.permanent);
      const fails = blow.tested ? moraleFails(temporary + permanent) : 0;
      recover(temporary, permanent, blow.chance * (1 - fails));
      if (fails > 0) for (const face of facesOf(6)) recover(temporary + face, permanent, (blow.chance * fails) / 6);
    }
    return [mean, square, crippled, destroyed];
  }
}

const MOST_KEPT = 1000;
const known = new Map<string, DamageOdds>();

/** With no dice, it is what the damage already on a unit will come to. */
export function damageOddsOf(pair: DicePair | null, doubles: Effect | null, recovery: Die): DamageOdds {
  const key = JSON.stringify([pair, doubles, recovery]);
  if (known.size >= MOST_KEPT) known.clear();
  const odds = known.get(key) ?? new DamageOdds(pair, doubles, recovery);
  known.set(key, odds);
  return odds;
}
