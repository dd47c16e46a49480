import { gridOf, referenceAt, referenceOf, squareBox, type Square } from '#shared/battle/grid';
import { boxCentre, type Pose } from '#shared/geometry/points';
import { ask } from '../../shell/client';
import { holdingKeys, inTurn } from '../../shell/keys.svelte';
import { declaredAttack, isAttackRolled, type BattleGame } from '../battle-game';
import type { Toolbox } from '../tools/toolbox.svelte';
import { readOrder, type BadOrder, type Order } from './read-order';

/** The order field: what is typed in it, and the giving of it to the tools. */
export class Orders {
  isOpen = $state(false);
  text = $state('');
  /** Enter was pressed on a bad order, which until then was only unfinished. */
  wasRefused = $state(false);
  #fellShort = $state.raw<{ at: Pose; words: string } | null>(null);

  constructor(
    private readonly game: BattleGame,
    private readonly tools: Toolbox,
  ) {}

  get canOpen(): boolean {
    const { past, halted, now } = this.game;
    return !past && !halted && !now.view.battle.tape && !now.view.battle.result;
  }

  get order(): Order | BadOrder {
    return this.#read(this.text);
  }

  /** Says that the ghost is not in the square that was ordered, until it is moved. */
  get shortfall(): string | null {
    return this.#fellShort && this.#fellShort.at === this.tools.move.draft?.pose ? this.#fellShort.words : null;
  }

  open(): void {
    [this.isOpen, this.text, this.wasRefused] = [true, '', false];
  }

  /** A move is left as a ghost and an attack as declared, so that either can still be changed. */
  give(): void {
    const { text } = this;
    if (text.trim() !== '') inTurn(() => holdingKeys(() => this.#carryOut(text)));
  }

  async #carryOut(text: string): Promise<void> {
    const { game, tools } = this;
    const order = this.#read(text);
    if ('fault' in order) {
      [this.isOpen, this.text, this.wasRefused] = [true, text, true];
      return;
    }
    tools.pick(tools.name === 'gavel' && 'unit' in order ? 'gavel' : 'select');
    if ('command' in order) await game.submit(order.command);
    else await this.#send(order.unit, order.square);
  }

  #read(text: string): Order | BadOrder {
    if (isAttackRolled(this.game)) return { fault: 'The attack’s dice are in. Finish it first.' };
    return readOrder(text, this.game.now.view);
  }

  async #send(unit: string, square: Square): Promise<void> {
    const { game, tools } = this;
    if (declaredAttack(game)) await game.act({ do: 'cancel' });
    const { battle, setUp } = game.now.view;
    const centre = boxCentre(squareBox(gridOf(battle.table), square));
    const at =
      tools.name === 'gavel' ? centre : await ask('battle.aim', { do: setUp ? 'deploy' : 'move', unit, at: centre });
    tools.move.lift(unit, [at[0], at[1]]);
    const [wanted, reached] = [referenceOf(square), referenceAt(battle.table, at)];
    const pose = tools.move.draft?.pose;
    const words = `It can’t ${setUp ? 'deploy in' : 'get to'} ${wanted}. ${reached} is as near as it can go.`;
    this.#fellShort = pose && wanted !== reached ? { at: pose, words } : null;
  }
}
