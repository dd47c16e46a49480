import { awaitsTerrain } from '#shared/battle/terrain/placing';
import type { Pin } from '#shared/battle/model';
import { figureIn } from '#shared/battle/views';
import { centreOf, spotOn, type Point } from '#shared/geometry/points';
import type { BoardPointer, Mark } from '../../../board/marks';
import { Dispatcher } from '../../../board/tools/dispatcher';
import type { Keys, Tool } from '../../../board/tools/tool';
import { beforePaint } from '../../../ui/frames';
import { arrowKeys, TURN_DEGREES } from '../../editing/nudging';
import { privacy } from '../../secrets/privacy.svelte';
import type { Anchor } from '../../shell/anchor';
import { tvPointer, tvPointerTool } from '../../tv/tv-pointer.svelte';
import { declaredAttack, type BattleGame } from '../battle-game';
import { moveMarks, selectMarks } from './marks';
import { MoveTool } from './move-tool.svelte';
import { RulerTool } from './ruler-tool.svelte';
import { SelectTool } from './select-tool.svelte';

export type ToolName = 'select' | 'measure' | 'sight' | 'point' | 'note' | 'gavel' | 'area';

/** What a right click opened: a unit's editor, a pin's, or the menu for a spot on the table. */
export type Menu = { anchor: Anchor } & (
  { unit: string } | { pin: Pin } | { spot: Point } | { panel: 'rules' | 'tray' }
);

const atPointer = ({ clientX, clientY }: BoardPointer): Anchor => ({ x: clientX, y: clientY });

/** A battle's tools. It is also last in their stack, with the keys that pick them and the marks of an order. */
export class Toolbox implements Tool {
  name = $state<ToolName>('select');
  menu = $state.raw<Menu | null>(null);
  /** During set-up, the terrain tools have the screen. */
  layingTerrain = $state(false);
  /** Whether new units join hidden, so that the TV never shows them. */
  recruitsHidden = $state(false);
  /** The pin that the next click with the note tool moves. */
  carried = $state.raw<Pin | null>(null);
  /** The terrain tools, while they are drawing areas. */
  areas = $state.raw<Tool | null>(null);
  readonly select: SelectTool;
  readonly move: MoveTool;
  readonly dispatcher: Dispatcher = new Dispatcher(() => [
    this.areas,
    this.#menuTool,
    this.ruler,
    this.name === 'point' && tvPointerTool,
    this.name === 'note' && this.#noteTool,
    this.move,
    this.select,
    this,
  ]);
  #advice = $state.raw<Mark[]>([]);
  readonly #rulers: Partial<Record<ToolName, RulerTool>>;

  constructor(private readonly game: BattleGame) {
    this.layingTerrain = awaitsTerrain(game.now.view.battle);
    this.select = new SelectTool(game);
    this.move = new MoveTool(
      game,
      () => (this.name === 'gavel' ? 'place' : game.now.view.setUp ? 'deploy' : 'move'),
      (unit, pointer) =>
        this.name === 'gavel' ? this.open({ anchor: atPointer(pointer), unit }) : this.select.click(unit),
    );
    this.#rulers = { measure: new RulerTool(game, false), sight: new RulerTool(game, true) };
  }

  get ruler(): RulerTool | undefined {
    return this.#rulers[this.name];
  }

  /** A suggested action, shown while no tool has anything of its own to show. */
  get advice(): Mark[] {
    return this.#advice;
  }

  /** Deselects the unit, whose sight lines would otherwise be shown in its place. */
  set advice(marks: Mark[]) {
    this.#advice = marks;
    if (marks.length > 0) this.select.selected = null;
  }

  get marks(): Mark[] {
    if (this.move.draft) return moveMarks(this.game.now.view, this.move);
    if (this.ruler || this.areas) return [];
    const marks = this.advice.length > 0 && !this.select.selected ? this.advice : selectMarks(this.game, this.select);
    return this.move.reach ? [...marks, { kind: 'area', region: this.move.reach, coming: true }] : marks;
  }

  pick(name: ToolName): void {
    this.move.cancel();
    this.ruler?.clear();
    tvPointer.lift();
    this.carried = null;
    this.name = name;
  }

  /** Resets every tool, since one may show where a secret is. */
  putAway(): void {
    this.pick('select');
    this.select.reset();
    this.advice = [];
    this.recruitsHidden = false;
  }

  drawAreas(): void {
    this.menu = null;
    this.pick('area');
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

  /** During a drag, a right click is the move tool's. */
  readonly #menuTool: Tool = {
    wants: ({ type }) => type === 'menu' && this.move.state.is !== 'dragging',
    pointer: (pointer) => {
      this.open({ anchor: atPointer(pointer), ...(pointer.figure ? { unit: pointer.figure } : { spot: pointer.at }) });
      return false;
    },
  };

  readonly #noteTool: Tool = {
    cursor: 'crosshair',
    pointer: ({ type, at, clientX, clientY }) => {
      if (type === 'up') this.pinAt(at, { x: clientX + 16, y: clientY });
      return false;
    },
  };

  missed({ type }: BoardPointer): void {
    if (type === 'move' && this.move.draft) beforePaint(this.#unhover);
  }

  /** It waits for the frame that lifts the unit, so that the lists of forces update once and not twice. */
  readonly #unhover = (): void => {
    if (this.move.draft) this.select.hovered = null;
  };

  open(menu: Menu): void {
    if (this.game.past) return;
    this.move.cancel();
    this.menu = menu;
  }

  get keys(): Keys {
    const { select, move, game } = this;
    const chosen = select.hovered ?? select.selected;
    const choosing = {
      s: declaredAttack(game) && (() => select.addMostSupport()),
      tab: () => select.step(1),
      'shift+tab': () => select.step(-1),
      enter: this.name === 'note' ? () => this.#pinBy(chosen) : chosen !== null && (() => select.click(chosen)),
      escape: () => this.#cancel(),
    };
    if (this.areas) return { escape: choosing.escape };
    if (game.now.view.battle.tape) return choosing;
    return {
      ...choosing,
      ...arrowKeys(([dx, dy]) => this.#lift() && move.nudge(dx, dy)),
      n: !privacy.on && (() => this.pick(this.name === 'note' ? 'select' : 'note')),
      v: () => this.pick('select'),
      m: () => this.pick('measure'),
      l: () => this.pick('sight'),
      i: () => this.pick(this.name === 'point' ? 'select' : 'point'),
      delete: tvPointer.hasSketches && (() => tvPointer.wipe()),
      g: () => this.pick(this.name === 'gavel' ? 'select' : 'gavel'),
      q: () => this.#lift() && move.turn(-TURN_DEGREES),
      e: () => this.#lift() && move.turn(TURN_DEGREES),
    };
  }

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

  #cancel(): void {
    if (this.name !== 'select') this.pick('select');
    else if (declaredAttack(this.game)) void this.game.act({ do: 'cancel' });
    else this.select.reset();
  }
}
