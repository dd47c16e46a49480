// Reads an order as a player says it from the sofa: "4 F7", "4 and 2 attack Blue 3".
import type { BattleCommand } from '#shared/battle/commands';
import { does, factionsOf, unitTag, type Factions } from '#shared/battle/factions';
import { gridOf, hasSquare, lastSquare, referenceOf, squareBox, squareNamed, type Square } from '#shared/battle/grid';
import { enemyOf, SIDES, type Side } from '#shared/battle/terms';
import type { BattleView, Figure } from '#shared/battle/views';
import { clamp } from '#shared/clamp';
import { boxCentre, distance } from '#shared/geometry/points';
import { zoneBox } from '#shared/battle/zones';
import { isolate, list } from '#shared/words';

/** `reading` says it back in full, before it is given. */
export type Order = { reading: string } & ({ unit: string; square: Square } | { command: BattleCommand });

export interface BadOrder {
  fault: string;
}

/** A unit's number, and its side if that was said. */
interface Mention {
  number: number;
  side: Side | null;
}

const UNIT = String.raw`(?:(?:red|blue) ?)?\d+`;
const MOVE = new RegExp(String.raw`^(${UNIT}) ?([a-z]) ?(\d+)$`);
const ATTACK = new RegExp(String.raw`^(${UNIT}(?: ${UNIT})*)(?: ?x ?| )(${UNIT})$`);
const CLEAR_RED = new RegExp(String.raw`^clear (?:red )?(${UNIT})$`);
const ATTACKS = /attacks?|shoots?|fires?|hits?|against|vs|[>×]/g;
const FILLERS = /\b(moves?|deploys?|go(es)?|to|at|on|and|with|all|tokens?|units?)\b|[+&,.;:-]/g;

/** In lower case and single spaces, with "red" and "blue" for the sides' names and "x" for any word of attack. */
function plainly(text: string, factions: Factions): string {
  const lower = (words: string): string =>
    words
      .normalize('NFKC')
      .replace(/\p{Bidi_Control}/gu, '')
      .toLowerCase();
  // A name that could be part of an order, such as "A" or "7", is not looked for.
  const named = SIDES.flatMap((side) =>
    [factions[side].name, factions[side].tag].map((name) => ({ side, name: lower(name) })),
  )
    .filter(({ name }) => /\p{L}{3}/u.test(name))
    .sort((a, b) => b.name.length - a.name.length);
  return named
    .reduce((words, { side, name }) => words.replaceAll(name, ` ${side} `), lower(text))
    .replace(ATTACKS, ' x ')
    .replace(/(?<=\d)(?=\p{L}{2})/gu, ' ')
    .replace(FILLERS, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

const mentionsIn = (words: string): Mention[] =>
  Array.from(words.matchAll(/(red|blue)? ?(\d+)/g), ([, side, number]) => ({
    number: Number(number),
    side: SIDES.find((each) => each === side) ?? null,
  }));

class OrderReader {
  readonly #factions: Factions;

  constructor(private readonly view: BattleView) {
    this.#factions = factionsOf(view.battle);
  }

  read(text: string): Order | BadOrder {
    const { side } = this.view.battle;
    const words = plainly(text, this.#factions);
    const [, mover, letter, row] = MOVE.exec(words) ?? [];
    if (mover && letter && letter !== 'x') return this.#move(mover, squareNamed(letter, Number(row)));
    if (this.view.setUp) return { fault: 'To deploy a unit, give its number and a square, as in 4 F2.' };

    const [, attackers, target] = ATTACK.exec(words) ?? [];
    if (attackers && target) return this.#attack(attackers, target);
    const [, stunned] = CLEAR_RED.exec(words) ?? [];
    if (stunned) {
      const unit = this.#find(mentionsIn(stunned)[0], side);
      if ('fault' in unit) return unit;
      return { reading: `Clear the red token of ${isolate(unit.name)}`, command: { do: 'clear-red', unit: unit.id } };
    }
    if (/^clear( yellows?)?$/.test(words))
      return { reading: 'Clear all yellow tokens', command: { do: 'clear-yellow' } };
    if (words === 'pass') return { reading: 'Pass', command: { do: 'pass' } };
    if (/^[a-z] ?\d+$/.test(words)) return { fault: 'Which unit? Its number comes first, as in 4 F7.' };
    return { fault: 'Give a unit and a square, as in 4 F7, or the attackers and their target, as in 4 2 x 3.' };
  }

  #move(mover: string, square: Square): Order | BadOrder {
    const { battle, setUp } = this.view;
    const grid = gridOf(battle.table);
    const reference = referenceOf(square);
    if (!hasSquare(grid, square)) {
      return { fault: `This table has no ${reference}. Its squares run from A1 to ${referenceOf(lastSquare(grid))}.` };
    }
    const unit = this.#find(mentionsIn(mover)[0], setUp ? this.#sideDeployingNear(square) : battle.side);
    if ('fault' in unit) return unit;
    const reading = setUp
      ? `Deploy ${this.#label(unit)}, ${isolate(unit.name)}, at ${reference}`
      : `Move ${isolate(unit.name)} to ${reference}`;
    return { reading, unit: unit.id, square };
  }

  #attack(attackerWords: string, targetWords: string): Order | BadOrder {
    const mentions = mentionsIn(attackerWords);
    const side = mentions[0]?.side ?? this.view.battle.side;
    const attackers: Figure[] = [];
    for (const mention of mentions) {
      const unit = this.#find(mention, side);
      if ('fault' in unit) return unit;
      if (attackers.includes(unit)) return { fault: `${this.#label(unit)} is named twice. The target comes last.` };
      attackers.push(unit);
    }
    const target = this.#find(mentionsIn(targetWords)[0], enemyOf(side));
    if ('fault' in target) return target;
    const [primary = '', ...support] = attackers.map(({ id }) => id);
    const [name = '', ...supporters] = attackers.map((unit) => isolate(unit.name));
    const backed = supporters.length > 0 ? `, supported by ${list(supporters)}` : '';
    return {
      reading: `Attack ${isolate(target.name)} with ${name}${backed}`,
      command: { do: 'attack', primary, support, target: target.id },
    };
  }

  /** In set-up nobody has the turn, so a bare number is of the side whose zone is nearer. */
  #sideDeployingNear(square: Square): Side {
    const { table, rules } = this.view.battle;
    const [x, y] = boxCentre(squareBox(gridOf(table), square));
    const away = (side: Side): number => {
      const { left, top, right, bottom } = zoneBox(table, rules.sides[side].zone);
      return distance([x, y], [clamp(x, left, right), clamp(y, top, bottom)]);
    };
    return away('blue') < away('red') ? 'blue' : 'red';
  }

  #label({ side, number }: Pick<Figure, 'side' | 'number'>): string {
    return unitTag(this.#factions[side], number);
  }

  /** A hidden unit has no number, and cannot be named. */
  #find(mention: Mention | undefined, usualSide: Side): Figure | BadOrder {
    const [side, number] = [mention?.side ?? usualSide, mention?.number ?? 0];
    const unit = this.view.scene.figures.find((each) => each.side === side && each.number === number && !each.hidden);
    if (!unit) return { fault: `${does(this.#factions[side], 'has')} no unit ${number}.` };
    if (unit.status === 'on-table') return unit;
    if (unit.status === 'reserve') return { fault: `${this.#label(unit)} is still in reserve.` };
    return { fault: `${this.#label(unit)} has ${unit.status === 'exited' ? 'left the table' : 'been destroyed'}.` };
  }
}

/** What the words mean in this battle. Whether the rules allow it is asked only when it is given. */
export const readOrder = (text: string, view: BattleView): Order | BadOrder => new OrderReader(view).read(text);
