import type { Attack } from '#shared/battle/commands';
import { NOBODY } from '#shared/battle/terms';
import { figureIn, type Figure, type SightLine } from '#shared/battle/views';
import { centreOf } from '#shared/geometry/points';
import type { BoardPointer } from '../../../board/marks';
import type { Tool } from '../../../board/tools/tool';
import { ask, latestOnly } from '../../shell/client';
import { inTurn } from '../../shell/keys.svelte';
import { declaredAttack, isAttackRolled, onTableIn, readyIn, type BattleGame } from '../battle-game';

/** What the referee has said comes next. Gestures choose the action anyway: this changes the hints, and `clear-red` the click. */
export type Aim = 'move' | 'attack' | 'clear-red' | null;

/** Clicking units: to look at one, to build an attack, or to answer a choice. */
export class SelectTool implements Tool {
  selected = $state<string | null>(null);
  /** Under the pointer, or where Tab has got to. */
  hovered = $state<string | null>(null);
  aim = $state<Aim>(null);
  #seen = $state.raw<{ from: Figure; lines: (SightLine & { enemy: string })[] } | null>(null);

  constructor(private readonly game: BattleGame) {}

  /** The selected unit, if it is one that a click on an enemy would attack with. */
  get primary(): Figure | undefined {
    const { battle } = this.game.now.view;
    const figure = figureIn(this.game.now.view, this.selected);
    const playing = battle.turn > 0 && !battle.result && !this.game.past;
    return playing && figure?.side === battle.side && figure.status === 'on-table' ? figure : undefined;
  }

  /** From the primary to each enemy. */
  get sightLines(): (SightLine & { enemy: string })[] {
    return this.#seen && this.#seen.from === this.primary ? this.#seen.lines : [];
  }

  /** The units among which the game is asking for a choice. */
  get offered(): string[] {
    const open = this.game.openAsk;
    const ofUnits = open?.kind === 'choice' && (open.of === 'unit' || open.of === 'nearby');
    return ofUnits ? open.options.map(({ id }) => id).filter((id) => id !== NOBODY) : [];
  }

  /** Those that the referee has said so far are near the target. */
  get nearby(): string[] {
    const asks = this.game.now.play.pending?.asked.map(({ ask }) => ask) ?? [];
    const latest = asks.filter((ask) => ask.kind === 'choice').findLast(({ of }) => of === 'nearby');
    return latest?.options.filter(({ picked }) => picked).map(({ id }) => id) ?? [];
  }

  get cursor(): string | undefined {
    return this.hovered ? 'pointer' : undefined;
  }

  /** A click on a unit in play comes by way of the move tool, which takes the press in case it is dragged. */
  pointer({ type, figure }: BoardPointer): boolean {
    if (type === 'move') this.hovered = figure;
    else if (type === 'up') this.click(this.game.past ? figure : null);
    return false;
  }

  readonly lookFrom = latestOnly(async (from: Figure) => {
    const enemies = onTableIn(this.game.now.view).filter(({ side }) => side !== from.side);
    const lines = await ask('battle.sight', { from: centreOf(from.at), to: enemies.map(({ at }) => centreOf(at)) });
    this.#seen = { from, lines: lines.map((line, index) => ({ ...line, enemy: enemies[index]?.id ?? '' })) };
  });

  /** It waits for the click before it, or a second supporter would replace the first. */
  click(id: string | null): void {
    inTurn(() => this.#click(id));
  }

  #click(id: string | null): void {
    const { game, primary } = this;
    const figure = figureIn(game.now.view, id);
    const attack = declaredAttack(game);
    const open = game.openAsk;
    game.objection = null;
    if (figure?.status !== 'on-table' || game.past || game.halted) this.selected = id;
    else if (open?.kind === 'choice' && this.offered.includes(figure.id)) {
      void game.act({ do: 'answer', answers: { [open.key]: figure.id } });
    } else if (isAttackRolled(game)) this.selected = id;
    else if (this.aim === 'clear-red') void game.submit({ do: 'clear-red', unit: figure.id });
    else if (attack) this.#revise(attack, figure);
    else if (primary && figure.side !== primary.side) {
      void game.submit({ do: 'attack', primary: primary.id, support: [], target: figure.id });
    } else this.selected = id === this.selected ? null : id;
  }

  addMostSupport(): void {
    const attack = declaredAttack(this.game);
    const support = this.game.now.view.attack?.mostSupport;
    if (attack && support && !isAttackRolled(this.game)) void this.game.submit({ ...attack, support });
  }

  /** Takes the token off at once when there is no doubt whose. */
  clearRed(): void {
    const { view } = this.game.now;
    const stunned = onTableIn(view).filter(({ side, red }) => red && side === view.battle.side);
    const unit = stunned.length === 1 ? stunned[0] : stunned.find(({ id }) => id === this.selected);
    if (unit) void this.game.submit({ do: 'clear-red', unit: unit.id });
    else if (stunned.length > 0) this.aim = 'clear-red';
  }

  /** Goes to the next unit worth choosing. Past either end it returns false, and Tab goes on to the controls. */
  step(by: 1 | -1): boolean {
    const order = this.#tabOrder();
    const at = order.indexOf(this.hovered ?? this.selected ?? '');
    const next = at < 0 && by < 0 ? undefined : order[at + by];
    this.hovered = next ?? null;
    return next !== undefined;
  }

  reset(): void {
    this.selected = null;
    this.hovered = null;
    this.aim = null;
  }

  #tabOrder(): string[] {
    const { view } = this.game.now;
    if (this.offered.length > 0) return this.offered;
    if (view.setUp) return onTableIn(view).map(({ id }) => id);
    const friends = onTableIn(view).filter(({ side }) => side === view.battle.side);
    const enemies = onTableIn(view).filter(({ side }) => side !== view.battle.side);
    if (this.aim === 'clear-red') return friends.filter(({ red }) => red).map(({ id }) => id);
    const choosingTarget = this.primary && !declaredAttack(this.game);
    return (choosingTarget ? [this.primary, ...enemies] : readyIn(view)).map(({ id }) => id);
  }

  #revise(attack: Attack, { id, side }: Figure): void {
    const { game } = this;
    const { primary, support } = attack;
    if (id === primary) void game.act({ do: 'cancel' });
    else if (side !== figureIn(game.now.view, primary)?.side) void game.submit({ ...attack, target: id });
    else {
      const others = support.filter((supporter) => supporter !== id);
      void game.submit({ ...attack, support: support.includes(id) ? others : [...support, id] });
    }
  }
}
