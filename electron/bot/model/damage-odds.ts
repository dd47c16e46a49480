import { effectRule } from '#shared/battle/effect-table';
import type { Effect, UnitEffect } from '#shared/battle/model';
import { cripples, damageFrom, destroys, lastingAfter, type RuleNumbers } from '#shared/battle/rule-numbers';
import { UNHURT } from '#shared/battle/terms';
import type { DicePair, Die } from '#shared/dice';
import { outcomesOf } from '../../games/battle/rules/effect-outcomes';
import { onTarget, rollsOf } from '../../games/battle/rules/odds';

/** What each part of a unit's undoing is worth, in points of damage. */
interface DamageWeights {
  /** For damage that is piled on one unit rather than spread. */
  focus: number;
  crippling: number;
}

/** The table reaches this far below nothing, and this far past what destroys. Beyond that, the odds hardly change. */
const MARGIN = 24;
const FIGURES = 4;
/** The figures of one entry. */
export const MEAN = 0;
export const SQUARE = 1;
export const CRIPPLED = 2;
export const DESTROYED = 3;

function changesTokens(effect: Effect | null): boolean {
  if (!effect || effect.kind === 'note') return false;
  const { yellow, red } = effectRule(effect).change(1, UNHURT);
  return yellow !== undefined || red !== undefined;
}

/**
 * The exact odds of what one roll leaves on a unit after its next recovery. `added` is all that goes with the dice:
 * temporary damage already there, plus support, less cover.
 */
export class DamageOdds {
  /** The chance that the roll also puts a token on the target, or takes the primary's off. */
  readonly tempo: number;
  private readonly rolls: ReturnType<typeof rollsOf>;
  private readonly effect: UnitEffect | null;
  private readonly destroyedAt: number;
  private readonly width: number;
  /** For each state: the mean damage, its mean square, and the chances of being crippled and of being destroyed. */
  private readonly figures: Float64Array;

  constructor(
    private readonly numbers: RuleNumbers,
    private readonly pair: DicePair | null,
    doubles: Effect | null,
    private readonly recovery: Die,
  ) {
    this.rolls = pair ? rollsOf(pair) : [];
    this.effect = onTarget(doubles);
    this.tempo = pair && changesTokens(doubles) ? 1 / Math.max(...pair.dice) : 0;
    this.destroyedAt = numbers.destroyedAt;
    this.width = this.destroyedAt + 2 * MARGIN + 1;
    this.figures = new Float64Array((this.destroyedAt + 1) * this.width * FIGURES).fill(-1);
  }

  /** The mean worth of the unit's state, to its enemy. */
  worth(permanent: number, added: number, weights: DamageWeights, killWorth: number): number {
    const at = this.entry(permanent, added);
    const damage = this.figure(at, MEAN) + weights.focus * this.figure(at, SQUARE);
    return damage + weights.crippling * this.figure(at, CRIPPLED) + killWorth * this.figure(at, DESTROYED);
  }

  destroys(permanent: number, added: number): number {
    return this.figure(this.entry(permanent, added), DESTROYED);
  }

  figure(entry: number, which: number): number {
    return this.figures[entry + which] ?? 0;
  }

  entry(permanent: number, added: number): number {
    const before = Math.min(this.destroyedAt, permanent);
    const extra = Math.min(this.destroyedAt + MARGIN, Math.max(-MARGIN, added));
    const at = (before * this.width + extra + MARGIN) * FIGURES;
    if ((this.figures[at] ?? 0) < 0) this.figures.set(this.workOut(before, extra), at);
    return at;
  }

  private workOut(permanent: number, added: number): number[] {
    const { numbers, pair, recovery, destroyedAt } = this;
    let mean = 0;
    let square = 0;
    let crippled = 0;
    let destroyed = 0;
    const recover = (temporary: number, before: number, chance: number): void => {
      const share = chance / recovery;
      for (let face = 1; face <= recovery; face++) {
        const left = Math.min(destroyedAt, before + lastingAfter(temporary, face));
        mean += share * left;
        square += (share * left * left) / destroyedAt;
        if (cripples(numbers, left)) crippled += share;
        if (destroys(numbers, left)) destroyed += share;
      }
    };
    if (!pair) recover(Math.max(0, added), permanent, 1);
    else {
      const strike = { dice: pair, bonus: added, cover: 0 };
      for (const { faces, isDouble, chance } of this.rolls) {
        const temporary = damageFrom(strike, faces);
        if (!isDouble || !this.effect) recover(temporary, permanent, chance);
        else {
          for (const outcome of outcomesOf(this.effect, { temporary, permanent, yellow: false, red: false })) {
            recover(outcome.state.temporary, outcome.state.permanent, chance * outcome.chance);
          }
        }
      }
    }
    return [mean, square, crippled, destroyed];
  }
}

const MOST_KEPT = 1000;
const known = new Map<string, DamageOdds>();

/** With no dice, it is what the damage already on a unit will come to. */
export function damageOddsOf(
  numbers: RuleNumbers,
  pair: DicePair | null,
  doubles: Effect | null,
  recovery: Die,
): DamageOdds {
  const key = JSON.stringify([numbers, pair, doubles, recovery]);
  if (known.size >= MOST_KEPT) known.clear();
  const odds = known.get(key) ?? new DamageOdds(numbers, pair, doubles, recovery);
  known.set(key, odds);
  return odds;
}
