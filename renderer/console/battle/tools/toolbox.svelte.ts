import { awaitsTerrain } from '#shared/battle/terrain/placing';
import type { Pin } from '#shared/battle/model';
import { centreOf, spotOn, type Point } from '#shared/geometry/points';
import type { BoardPointer, Mark } from '../../../board/marks';
import { beforePaint } from '../../../ui/frames';
import { privacy } from '../../secrets/privacy.svelte';
import type { Anchor } from '../../shell/anchor';
import { ARROWS, keyMap, type KeyHandler } from '../../shell/keys.svelte';
import { pen } from '../../tv/pen.svelte';
import { declaredAttack, figureIn, type BattleGame } from '../battle-game';
import { moveMarks, selectMarks } from './marks';
import { MoveTool } from './move-tool.svelte';
import { RulerTool } from './ruler-tool.svelte';
import { SelectTool } from './select-tool.svelte';

export type ToolName = 'select' | 'measure' | 'sight' | 'point' | 'note' | 'gavel';

/** What a right click opened: a unit's editor, a pin's, or the menu for a spot on the table. */
export type Menu = { anchor: Anchor } & ({ unit: string } | { pin: Pin } | { spot: Point });

const TURN_DEGREES = 15;

/** The board's tools: it sends the pointer and the keys to the one in hand. */
export class Toolbox {
  name = $state<ToolName>('select');
  menu = $state.raw<Menu | null>(null);
  /** During set-up, the terrain tools have the screen. */
  layingTerrain = $state(false);
  /** Whether new units join hidden, so that the TV never shows them. */
  recruitsHidden = $state(false);
  /** The pin that the next click with the note tool moves. */
  carried = $state.raw<Pin | null>(null);
  readonly select: SelectTool;
  readonly move: MoveTool;
  #advice = $state.raw<Mark[]>([]);
  readonly #rulers: Partial<Record<ToolName, RulerTool>>;

  constructor(private readonly game: BattleGame) {
    this.layingTerrain = awaitsTerrain(game.now.view.battle);
    this.select = new SelectTool(game);
    this.move = new MoveTool(game, () => (this.name === 'gavel' ? 'place' : game.now.view.setUp ? 'deploy' : 'move'));
    this.#rulers = { measure: new RulerTool(game, false), sight: new RulerTool(game, true) };
  }

  get ruler(): RulerTool | undefined {
    return this.#rulers[this.name];
  }

  /** A suggested action, shown while no tool has anything of its own to show. */
  get advice(): Mark[] {
    return this.#advice;
  }

  /** Puts down the unit in hand, whose sight lines would otherwise be shown in its place. */
  set advice(marks: Mark[]) {
    this.#advice = marks;
    if (marks.length > 0) this.select.selected = null;
  }

  get marks(): Mark[] {
    if (this.move.draft) return moveMarks(this.game.now.view, this.move);
    if (this.advice.length > 0 && !this.ruler && !this.select.selected) return this.advice;
    return this.ruler?.marks ?? selectMarks(this.game, this.select);
  }

  get cursor(): string {
    if (this.ruler || this.name === 'point' || this.name === 'note') return 'crosshair';
    if (this.move.state.is === 'dragging') return 'grabbing';
    return this.select.hovered ? 'pointer' : 'default';
  }

  pick(name: ToolName): void {
    this.move.cancel();
    this.ruler?.clear();
    pen.lift();
    this.carried = null;
    this.name = name;
  }

  /** Drops whatever is in hand, since it may show where a secret is. */
  putAway(): void {
    this.pick('select');
    this.select.reset();
    this.advice = [];
    this.recruitsHidden = false;
  }

  carry(pin: Pin): void {
    this.pick('note');
    this.carried = pin;
  }

  /** Writes a new note at a spot, or puts down the one that is being moved. */
  pinAt(spot: Point, anchor: Anchor): void {
    const { id, text } = this.carried ?? { id: crypto.randomUUID(), text: '' };
    const pin = { id, text, at: spotOn(this.game.now.view.battle.table, spot) };
    if (this.carried) void this.game.submit({ do: 'set-pin', pin });
    else this.open({ pin, anchor });
    this.pick('select');
  }

  readonly pointer = (pointer: BoardPointer): boolean => {
    const { type, figure, at, clientX, clientY } = pointer;
    const { move, select, ruler } = this;
    if (type === 'menu') {
      if (move.state.is === 'dragging') move.addWaypoint();
      else this.open({ anchor: { x: clientX, y: clientY }, ...(figure ? { unit: figure } : { spot: at }) });
    } else if (ruler) return ruler.pointer(pointer);
    else if (this.name === 'point') return pen.follow('table', pointer);
    else if (this.name === 'note') {
      if (type === 'up') this.pinAt(at, { x: clientX + 16, y: clientY });
    } else if (type === 'down') return !this.game.past && move.press(pointer);
    else if (type === 'move') {
      move.follow(pointer);
      if (move.draft) beforePaint(this.#unhover);
      else select.hovered = figure;
    } else if (type === 'cancel') move.cancel();
    else if (move.state.is === 'idle') select.click(this.game.past ? figure : null);
    else {
      const clicked = move.release();
      if (clicked && this.name === 'gavel') this.open({ anchor: { x: clientX, y: clientY }, unit: clicked });
      else if (clicked) select.click(clicked);
    }
    return false;
  };

  /** It waits for the frame that lifts the unit, so that the lists of forces hear of one change and not two. */
  readonly #unhover = (): void => {
    if (this.move.draft) this.select.hovered = null;
  };

  open(menu: Menu): void {
    if (this.game.past) return;
    this.move.cancel();
    this.menu = menu;
  }

  /** The keys of a move under way, which come before those of a card or a die. */
  readonly moveKey: KeyHandler = keyMap(() => {
    const { move } = this;
    if (!move.draft) return {};
    return {
      w: () => move.addWaypoint(),
      backspace: () => move.removeWaypoint(),
      q: () => move.turn(-TURN_DEGREES),
      e: () => move.turn(TURN_DEGREES),
      enter: () => move.confirm(),
      escape: () => move.cancel(),
    };
  });

  readonly key: KeyHandler = keyMap(() => {
    const { select, game } = this;
    const chosen = select.hovered ?? select.selected;
    const nudges = Object.entries(ARROWS).flatMap(([key, [dx, dy]]) => [
      [key, () => this.#nudge(dx, dy)] as const,
      [`shift+${key}`, () => this.#nudge(dx / 10, dy / 10)] as const,
    ]);
    const choosing = {
      s: declaredAttack(game) && (() => select.addMostSupport()),
      tab: () => select.step(1),
      'shift+tab': () => select.step(-1),
      enter: this.name === 'note' ? () => this.#pinBy(chosen) : chosen !== null && (() => select.click(chosen)),
      escape: () => this.#backOut(),
    };
    if (game.now.view.battle.tape) return choosing;
    return {
      ...choosing,
      ...Object.fromEntries(nudges),
      n: !privacy.on && (() => this.pick(this.name === 'note' ? 'select' : 'note')),
      v: () => this.pick('select'),
      m: () => this.pick('measure'),
      l: () => this.pick('sight'),
      i: () => this.pick(this.name === 'point' ? 'select' : 'point'),
      delete: pen.hasSketches && (() => pen.wipe()),
      g: () => this.pick(this.name === 'gavel' ? 'select' : 'gavel'),
      q: () => this.#lift() && this.moveKey('q'),
      e: () => this.#lift() && this.moveKey('e'),
    };
  });

  /** By keyboard, a pin goes on the chosen unit, or else in the middle of the table. */
  #pinBy(unit: string | null): void {
    const { view } = this.game.now;
    const { width, height } = view.battle.table;
    const at = figureIn(view, unit)?.at;
    this.pinAt(at ? centreOf(at) : [width / 2, height / 2], { x: window.innerWidth / 3, y: window.innerHeight / 4 });
  }

  #lift(): boolean {
    const unit = this.select.primary?.id ?? this.select.hovered ?? this.select.selected;
    if (unit && !this.game.past && !declaredAttack(this.game)) this.move.lift(unit);
    return this.move.draft !== null;
  }

  #nudge(dx: number, dy: number): boolean {
    if (!this.#lift()) return false;
    this.move.nudge(dx, dy);
    return true;
  }

  #backOut(): void {
    if (this.name !== 'select') this.pick('select');
    else if (declaredAttack(this.game)) void this.game.act({ do: 'cancel' });
    else this.select.reset();
  }
}
