import { cripples } from '#shared/battle/rule-numbers';
import { CRIPPLED, DESTROYED, MEAN, SQUARE, type DamageOdds } from '../model/damage-odds';
import type { SimUnit } from '../model/sim-unit';
import type { Spot } from '../navigation/spot';

/** The best attack that could be made on a unit. */
export class Threat {
  /** The lasting damage that it would add, in the mean. */
  damage = 0.5;
  destroys = 0.5;
  /** How many would take part. */
  guns = 0;
}

/** How one unit stands. A set of units is a number, with the `bit` of each. */
export class Standing {
  readonly bit: number;

  // After its next recovery.
  mean = 0.5;
  square = 0.5;
  crippled = 0.5;
  destroyed = 0.5;
  /** The permanent damage that it will most likely have, if it lives. */
  likely = 0;
  /** The chance that the attack on it gains a token, too. */
  tempo = 0.5;

  /** The place for which the next few were worked out. */
  spot: Spot | null = null;
  friendsSeen = 0;
  targets = 0;
  shooters = 0;
  movesToObjective = 0.5;
  watch = 0.5;

  /** From the enemies that are ready, and from all that would be once their yellow tokens were off. */
  readonly now = new Threat();
  readonly soon = new Threat();
  /** Its mean damage to the enemy's units, alone. */
  firepower = 0.5;

  constructor(
    readonly unit: SimUnit,
    readonly index: number,
    /** Its side has just acted, and so recovers before it next fires. */
    private readonly recoversFirst: boolean,
  ) {
    this.bit = 1 << index;
    this.expect(unit.troop.recoveryOdds, 0);
  }

  /** Takes it that the unit suffers a roll with these odds, with so much added. */
  expect(odds: DamageOdds, added: number): void {
    const { permanent, temporary, troop } = this.unit;
    const { destroyedAt } = troop.numbers;
    const at = odds.entry(permanent, temporary + added);
    this.mean = odds.figure(at, MEAN);
    this.square = odds.figure(at, SQUARE);
    this.crippled = odds.figure(at, CRIPPLED);
    this.destroyed = odds.figure(at, DESTROYED);
    this.tempo = odds.tempo;
    const ifAlive = (this.mean - this.destroyed * destroyedAt) / Math.max(1e-6, 1 - this.destroyed);
    this.likely = Math.min(destroyedAt - 1, Math.max(permanent, Math.round(ifAlive)));
  }

  get firesCrippled(): boolean {
    const { unit } = this;
    return this.recoversFirst ? cripples(unit.troop.numbers, this.likely) : unit.crippled || this.crippled > 0.4;
  }

  oddsAgainst({ unit }: Standing): DamageOdds {
    return this.unit.troop.oddsAgainst(unit.troop, this.firesCrippled);
  }
}
