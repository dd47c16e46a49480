// The harm that a side knows a scenario to hold in store: what going into an area brings, and what will fall on one.
import { isSameName, outlinesOf } from '#shared/battle/areas';
import type { Battle, RuleEffect, SpecialRule, UnitEffect } from '#shared/battle/model';
import { whenRule } from '#shared/battle/when-table';
import { DECK } from '#shared/cards';
import { boxAround, type Box } from '#shared/geometry/points';
import { covers, enters, type Outline } from '#shared/geometry/polygons';
import type { Spot } from '../navigation/spot';
import type { SimUnit } from './sim-unit';

/** A unit is taken to stay this many turns where it stops. Leaving again takes a turn for its token, and one to move. */
const TURNS_OF_STAY = 5;
/** The chance given to a rule that may fire at any time. */
const UNTIMED = 0.25;

export class Hazard {
  private readonly box: Box;

  constructor(
    private readonly outlines: readonly Outline[],
    readonly effects: readonly UnitEffect[],
  ) {
    this.box = boxAround(outlines.flat(), 0.01);
  }

  holds({ x, y }: Spot): boolean {
    return this.outlines.some((outline) => covers(outline, [x, y]));
  }

  isEntered(from: Spot, to: Spot): boolean {
    const { left, top, right, bottom } = this.box;
    if (Math.max(from.x, to.x) < left || Math.min(from.x, to.x) > right) return false;
    if (Math.max(from.y, to.y) < top || Math.min(from.y, to.y) > bottom) return false;
    return enters(this.outlines, [
      [from.x, from.y],
      [to.x, to.y],
    ]);
  }
}

const onUnits = (effects: readonly RuleEffect[]): UnitEffect[] => effects.filter((effect) => 'whom' in effect);

export class Hazards {
  /** Those that fall on an area at some time, with the chance that they do while a unit stays in it. */
  readonly looming: { hazard: Hazard; chance: number }[] = [];
  private readonly traps: { hazard: Hazard; rule: SpecialRule }[] = [];

  /** `battle` is as one side knows it, so an area that is secret from the side has no outline. */
  constructor(battle: Battle) {
    const loom = (effects: readonly RuleEffect[], chance: number, except = ''): void => {
      for (const effect of chance > 0 ? onUnits(effects) : []) {
        const { whom } = effect;
        const outlines = whom.who === 'all in' && !isSameName(whom.area, except) ? outlinesOf(battle, whom.area) : [];
        if (outlines.length > 0) this.looming.push({ hazard: new Hazard(outlines, [effect]), chance });
      }
    };
    for (const { effect, cards } of battle.rules.events)
      loom([effect], Math.min(1, (TURNS_OF_STAY * cards.length) / DECK.length));
    for (const rule of battle.specialRules ?? []) {
      const { when, effects, spent } = rule;
      if (spent) continue;
      if (when.is === 'turn')
        loom(effects, Number(when.turn > battle.turn && when.turn <= battle.turn + TURNS_OF_STAY));
      else loom(effects, UNTIMED, when.is === 'enter' ? when.area : '');
      if (when.is !== 'enter') continue;
      const outlines = outlinesOf(battle, when.area);
      const onEntrant = onUnits(effects).filter(
        ({ whom }) => whom.who === 'entering' || (whom.who === 'all in' && isSameName(whom.area, when.area)),
      );
      if (outlines.length > 0 && onEntrant.length > 0)
        this.traps.push({ hazard: new Hazard(outlines, onEntrant), rule });
    }
  }

  /** Those that the unit would set off by entering. */
  trapsFor({ original: { side }, profile: { type } }: SimUnit): Hazard[] {
    return this.traps
      .filter(({ rule: { when } }) =>
        whenRule(when).fires(when, { mover: { side, type, entered: () => true }, destroyed: [] }),
      )
      .map(({ hazard }) => hazard);
  }
}
