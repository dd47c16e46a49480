import type { Levels } from '#shared/lab/figures';
import { MOST_CHANGES } from '#shared/lab/terms';
import type { LabView, Change, Progress, RunView, SubjectView } from '#shared/lab/views';
import { ask } from '../shell/client';
import { holdingKeys } from '../shell/keys.svelte';

const POLL_MS = 300;

/** A strong player searches at every turn, so it is offered far fewer battles. */
const isSlow = ({ red, blue }: Levels): boolean => [red, blue].includes('strong');
const sizesFor = (levels: Levels): number[] => (isSlow(levels) ? [10, 50, 200] : [200, 2000, 10_000]);

/** The console's side of the lab: what is to be run, and the latest run, which is the main process's to keep. */
export class Laboratory {
  choices = $state.raw<LabView['choices']>([]);
  subject = $state.raw<SubjectView | null>(null);
  levels = $state<Levels>({ red: 'quick', blue: 'quick' });
  /** Which of `sizes` is chosen. */
  size = $state(0);
  seed = $state(1);
  /** The run is kept apart from its progress, so that its table is not painted again as the figures come in. */
  run = $state.raw<Omit<RunView, 'progress'> | null>(null);
  progress = $state.raw<Progress | null>(null);
  /** Whose figures the plots show: 0 for the subject as it stands, or else a change's. */
  variant = $state(0);
  notice = $state.raw<{ text: string; canUndo: boolean } | null>(null);

  readonly sizes = $derived(sizesFor(this.levels));
  readonly isRunning = $derived(this.progress?.state === 'running');
  readonly canBalance = $derived(this.subject?.problem === null && !isSlow(this.levels));
  /** Whether the latest run is of the subject that is chosen. */
  readonly hasResults = $derived(
    this.run !== null && [this.run.identity, this.run.applied?.identity].includes(this.subject?.identity ?? ''),
  );

  #wanted = $state.raw<string[]>([]);
  #busy = false;

  get changes(): Change[] {
    return this.#wanted.flatMap((id) => this.subject?.possibleChanges.find((change) => change.id === id) ?? []);
  }

  get canAdd(): boolean {
    return this.changes.length < MOST_CHANGES;
  }

  async open(reference?: string): Promise<void> {
    const { run, choices } = await this.#refresh();
    if (run) {
      this.levels = { ...run.levels };
      this.size = Math.max(0, this.sizes.indexOf(run.games));
      this.seed = run.seed;
    }
    const preferred = [reference, run?.applied?.identity, run?.reference, choices[0]?.reference];
    const chosen = preferred.find((each) => choices.some((choice) => choice.reference === each));
    if (chosen !== undefined) await this.choose(chosen);
    this.#recallChanges(run);
  }

  async choose(reference: string): Promise<void> {
    this.subject = await ask('lab.subject', { reference });
  }

  toggle({ id }: Change): void {
    const wanted = this.changes.map((change) => change.id);
    if (wanted.includes(id)) this.#wanted = wanted.filter((each) => each !== id);
    else if (this.canAdd) this.#wanted = [...wanted, id];
  }

  start(): Promise<void> {
    return this.#alone(async () => {
      const { subject, levels, seed } = this;
      if (!subject) return;
      const [games = 1, changes] = [this.sizes[this.size], this.changes.map(({ id }) => id)];
      this.#take(await ask('lab.run', { reference: subject.reference, levels, games, seed, changes }));
      this.variant = 0;
    });
  }

  balance(): Promise<void> {
    return this.#alone(async () => {
      const { subject, levels, seed } = this;
      if (!subject) return;
      this.#take(await ask('lab.balance', { reference: subject.reference, levels, seed }));
      this.variant = 0;
    });
  }

  cancel(): Promise<void> {
    return this.#alone(async () => this.#advance(await ask('lab.cancel', {})));
  }

  apply(change: Change): Promise<void> {
    return holdingKeys(() =>
      this.#alone(async () => {
        const reference = await ask('lab.apply', { change: change.id });
        this.#wanted = this.#wanted.filter((id) => id !== change.id);
        await this.#refresh(reference);
      }),
    );
  }

  undo(): Promise<void> {
    return this.#alone(async () => {
      const { run } = await this.#refresh(await ask('lab.undo', {}));
      this.#recallChanges(run);
    });
  }

  export(): Promise<void> {
    return this.#alone(async () => {
      const file = await ask('lab.export', {});
      if (file !== null) this.notice = { text: `The figures are in ${file}`, canUndo: this.notice?.canUndo ?? false };
    });
  }

  /** Follows the run's progress. Returns a function that stops it. */
  follow(): () => void {
    const timer = setInterval(() => void (this.isRunning && this.#poll()), POLL_MS);
    return () => clearInterval(timer);
  }

  async #poll(): Promise<void> {
    const { run } = this;
    const progress = await ask('lab.progress', {});
    if (run === this.run && this.isRunning) await this.#advance(progress);
  }

  /** A search's figures grow by a row for each change that it finds, and the run then has their names. */
  async #advance(progress: Progress): Promise<void> {
    const hasGrown = progress.figures.length !== this.progress?.figures.length;
    const { run } = hasGrown ? await ask('lab.open', {}) : { run: null };
    if (run) this.#take(run);
    else this.progress = progress;
  }

  /** Lists again the changes that the referee chose for the run, less one that has been made. */
  #recallChanges(run: RunView | null): void {
    if (!run || run.progress.search || !this.hasResults) return;
    this.#wanted = run.changes.map(({ id }) => id).filter((id) => id !== run.applied?.change);
  }

  /** A subject that it is to choose comes at the same moment, so that Undo works as soon as it is offered. */
  async #refresh(reference?: string): Promise<LabView> {
    const view = await ask('lab.open', {});
    if (reference !== undefined) this.subject = await ask('lab.subject', { reference });
    this.choices = view.choices;
    this.notice = view.undoable === null ? null : { text: view.undoable, canUndo: true };
    if (view.run) this.#take(view.run);
    return view;
  }

  #take({ progress, ...run }: RunView): void {
    this.run = run;
    this.progress = progress;
  }

  /** A second click while the first is on its way does nothing. */
  async #alone(work: () => Promise<void>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await work();
    } finally {
      this.#busy = false;
    }
  }
}
