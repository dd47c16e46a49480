import type { Edits, Resolve } from '#shared/scuffle/commands';
import type { Step } from '#shared/scuffle/model';
import type { Response } from '#shared/scuffle/terms';
import type { TurnPlan } from '#shared/scuffle/views';
import { isDryRun } from '../../shell/half-typed';
import { holdingKeys } from '../../shell/keys.svelte';
import type { ScuffleGame } from '../scuffle-game';

/** The step that a click on a rung, or an arrow key, adjusts. */
const REFEREE = 'Referee';

export type Figure = 'harmTaken' | 'harmDealt' | 'heat' | 'progress' | 'time';

/** Revises the turn under way. Each revision starts from the one before, however quickly it follows. */
export class TurnDraft {
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly game: ScuffleGame) {}

  revise(change: (command: Resolve, plan: TurnPlan) => Partial<Resolve>): void {
    this.#then((plan) => this.game.submit({ ...plan.command, ...change(plan.command, plan) }));
  }

  /** `next` comes before any key that is typed meanwhile. */
  respondThen(response: Response, next: () => unknown): void {
    this.#then(async ({ command }) => (await this.game.submit({ ...command, response })) && next());
  }

  toggle(step: Step): void {
    this.revise(({ steps }) => {
      const others = steps.filter(({ name }) => name !== step.name);
      return { steps: others.length < steps.length ? others : [...steps, step] };
    });
  }

  /** Makes the roll as hard as a rung, counted from 0 for Easy, by the referee's own step. */
  setHeight(height: number): void {
    this.revise(({ steps }, plan) => {
      const shift = (steps.find(({ name }) => name === REFEREE)?.shift ?? 0) + height - plan.height;
      return {
        steps: [...steps.filter(({ name }) => name !== REFEREE), ...(shift === 0 ? [] : [{ name: REFEREE, shift }])],
      };
    });
  }

  /** Edits the outcome as it stands. */
  edit(change: (rolled: NonNullable<TurnPlan['rolled']>) => Edits): void {
    this.revise((_, { rolled }) => (rolled ? { edits: { ...rolled.edits, ...change(rolled) } } : {}));
  }

  /** A figure that is back at the proposal is no longer an edit. */
  setFigure(of: Figure, value: number): void {
    this.edit(({ proposed, edits }) => {
      if (of !== 'harmTaken' && of !== 'harmDealt') return { [of]: value === proposed[of] ? undefined : value };
      const added = { ...edits.addedHarm, [of]: value - proposed[of] - (edits.storyHarm?.[of] ?? 0) };
      return { [of]: undefined, addedHarm: added.harmTaken || added.harmDealt ? added : undefined };
    });
  }

  confirm(): void {
    this.#then(async () => {
      const ask = this.game.openAsk;
      if (ask?.kind === 'confirm') await this.game.act({ do: 'answer', answers: { [ask.key]: true } });
    });
  }

  #then(step: (plan: TurnPlan) => Promise<unknown>): void {
    if (isDryRun()) {
      if (this.game.now.view.plan) void step(this.game.now.view.plan);
      return;
    }
    const earlier = this.#queue.catch(() => undefined);
    const hero = this.game.now.view.plan?.command.hero;
    this.#queue = holdingKeys(async () => {
      await earlier;
      const { plan } = this.game.now.view;
      if (plan && plan.command.hero === hero) await step(plan);
    });
  }
}
