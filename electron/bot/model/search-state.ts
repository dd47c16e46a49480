import type { Battle, Outcome } from '#shared/battle/model';
import { numbersOf, type RuleNumbers } from '#shared/battle/rule-numbers';
import { enemyOf, forEachSide, type Side } from '#shared/battle/terms';
import { battleAsSeenBy } from '../../games/battle/rules/hidden';
import { contendersIn, judge, lastTurnOf, type Contenders } from '../../games/battle/rules/judge';
import { approachOf, middleOfZone } from '../navigation/approach';
import { navGridOf, SEEN, THROUGH_DOORS, type NavGrid } from '../navigation/nav-grid';
import { placeToSearch } from '../navigation/scouting';
import { apart, type Spot } from '../navigation/spot';
import { closedDoorsAmong } from '../navigation/terrain-index';
import { Hazards } from './hazards';
import { SimArmy } from './sim-army';
import { SimDeck } from './sim-deck';
import type { SimUnit } from './sim-unit';

/** A wounded enemy is worth going this much further for, for each point of damage. */
const CM_PER_DAMAGE = 1;

/** The battle as one side knows it. It is all that the computer thinks with, so it cannot act on a secret. */
export class SearchState {
  readonly battle: Battle;
  readonly numbers: RuleNumbers;
  readonly navGrid: NavGrid;
  readonly deck: SimDeck;
  /** Null where the side knows of no rule or area. */
  readonly hazards: Hazards | null;
  /** The ids of the doors that are closed, and that the computer may open. */
  readonly closedDoors: ReadonlySet<string>;
  readonly own: SimArmy;
  readonly enemy: SimArmy;
  readonly cover: number;
  readonly supportSeesTargetOnly: boolean;
  readonly lastTurn: number;
  /** The side whose turn it is, and the other. */
  acting: SimArmy;
  waiting: SimArmy;
  turn: number;
  /** How many actions have been taken in this turn. */
  acted: number;
  /** How far the dice of a rehearsal have favoured the computer's own side, in points of damage. */
  luck = 0;
  private contenders: Contenders | null = null;
  private searchSpot: Spot | null = null;

  constructor(whole: Battle, side: Side) {
    if (whole.tape)
      throw new Error('The computer cannot play a tape-measure battle: it does not know where units stand.');
    const battle = battleAsSeenBy(whole, side);
    this.battle = battle;
    this.numbers = numbersOf(battle);
    this.navGrid = navGridOf(battle.table);
    const mayHarm =
      battle.specialRules ?? battle.rules.events.some(({ effect }) => 'whom' in effect && effect.whom.who === 'all in');
    this.hazards = mayHarm ? new Hazards(battle) : null;
    this.deck = new SimDeck(battle.drawn);
    this.closedDoors = closedDoorsAmong(battle.table.walls);
    this.acting = this.own = new SimArmy(battle, side, this.navGrid, this.numbers, false);
    this.waiting = this.enemy = new SimArmy(battle, enemyOf(side), this.navGrid, this.numbers, true);
    this.cover = battle.options.cover;
    this.supportSeesTargetOnly = battle.options.supportSeesTargetOnly;
    this.lastTurn = lastTurnOf(battle);
    this.turn = battle.turn;
    this.acted = battle.acted ?? 0;
    this.pickHuntSpots();
  }

  armyOf({ army }: SimUnit): SimArmy {
    return army === this.own ? this.own : this.enemy;
  }

  other(army: SimArmy): SimArmy {
    return army === this.own ? this.enemy : this.own;
  }

  coverAt(spot: Spot): number {
    return spot.cover ? this.cover : 0;
  }

  /** Quickest when the first spot is the one that is asked about most. */
  sees(from: Spot, to: Spot): boolean {
    const sight = this.navGrid.sight(from, to);
    return sight === SEEN || (sight >= THROUGH_DOORS && this.closedBetween(from, to).length === 0);
  }

  /** The unlocked doors on a line that are closed. */
  closedBetween(from: Spot, to: Spot): string[] {
    return this.navGrid.doorsBetween(from, to).filter((id) => this.closedDoors.has(id));
  }

  canFire(unit: SimUnit, target: SimUnit): boolean {
    return this.sees(target.spot, unit.spot) && unit.inRange(unit.spot, target.spot);
  }

  isFree(unit: SimUnit, spot: Spot): boolean {
    for (const other of this.own.units) if (other !== unit && unit.crowds(spot, other)) return false;
    for (const other of this.enemy.units) if (other !== unit && unit.crowds(spot, other)) return false;
    return true;
  }

  heldBy(army: SimArmy): number {
    let held = 0;
    for (let objective = 0; objective < this.navGrid.terrainIndex.objectives.length; objective++) {
      if (this.holds(army, objective)) held++;
    }
    return held;
  }

  private holds(army: SimArmy, objective: number): boolean {
    return army.countIn(objective) > 0 && this.other(army).countIn(objective) === 0;
  }

  /** The outcome by the rules, if the battle is over. `afterTurn` is given once its last turn has been played. */
  outcome(afterTurn?: number): Outcome | null {
    return judge(this.battle, (this.contenders ??= this.contend()), afterTurn)?.outcome ?? null;
  }

  private contend(): Contenders {
    const armies = forEachSide((side) => (side === this.own.side ? this.own : this.enemy));
    const { objectives } = this.navGrid.terrainIndex;
    return contendersIn(this.battle, armies, (side) =>
      objectives.filter((_, index) => this.holds(armies[side], index)),
    );
  }

  /** With no enemy in view, a side makes for where the enemy deployed, or in a double-blind battle searches. */
  pickHuntSpots(): void {
    for (const army of [this.own, this.enemy]) {
      const opponent = this.other(army);
      for (const unit of army.units) {
        let least = Infinity;
        for (const { spot, damage } of opponent.units) {
          const length = apart(unit.spot, spot) - CM_PER_DAMAGE * damage;
          if (length >= least) continue;
          least = length;
          unit.huntSpot = spot;
        }
        if (least < Infinity) continue;
        unit.huntSpot = this.whereToLook(opponent);
      }
    }
  }

  private whereToLook(sought: SimArmy): Spot {
    const { battle, navGrid } = this;
    const home = approachOf(battle, sought.side, navGrid)?.middle ?? middleOfZone(battle, sought.side, navGrid);
    if (!battle.belief || sought === this.own || battle.phase === 'set-up') return home;
    const sees = (from: Spot, to: Spot): boolean => this.sees(from, to);
    return (this.searchSpot ??= placeToSearch({ battle, navGrid, units: this.own.units, sees }, home));
  }

  reset(): void {
    this.own.reset();
    this.enemy.reset();
    this.deck.reset();
    this.acting = this.own;
    this.waiting = this.enemy;
    this.turn = this.battle.turn;
    this.acted = this.battle.acted ?? 0;
    this.luck = 0;
  }
}
