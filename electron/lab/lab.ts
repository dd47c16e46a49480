import type { BattleView } from '#shared/battle/views';
import { AS_REFEREE } from '#shared/game/viewer';
import type { LogLine } from '#shared/game/views';
import { OPEN_BATTLE } from '#shared/lab/terms';
import type { LabView, Progress, RunView } from '#shared/lab/views';
import type { BalanceRequest, RunRequest } from '#shared/api/lab';
import { logPage } from '../engine/play-view';
import { TABLE_NAMES } from '../games/battle/content/catalogue';
import { openBattle, plannedBattles } from '../games/battle/in-session';
import type { Store } from '../storage/store';
import { saveWithDialog, systemLocale } from '../windows/dialogs';
import { applyChange, openBattleSubject, type Applied } from './apply';
import { worksheetOf } from './worksheet';
import { battleKind } from '../games/battle/kind';
import type { BattleGame } from '../games/battle/views/history';
import { scenarioOf, titleOf } from '../library/scenarios';
import { scenarioShelf } from '../library/shelf';
import { Run } from './run';
import { changeIn, scenarioSubject, type Subject } from './subject';
import type { Session } from '../session/session';

/** The latest run and its replay, which outlast the lab's screen. Only `apply` and `undo` change what is saved. */
export class Lab {
  #run: Run | null = null;
  #applied: (Applied & { run: Run }) | null = null;
  #replay: { stopper: AbortController; game: BattleGame | null } | null = null;

  constructor(
    private readonly session: Session,
    private readonly store: Store,
  ) {}

  get run(): Run {
    if (!this.#run) throw new Error('Nothing has been simulated yet.');
    return this.#run;
  }

  async view(): Promise<LabView> {
    const { items } = await scenarioShelf(this.store).list();
    const choice = (from: LabView['choices'][number]['from'], reference: string, name = reference) => ({
      from,
      reference,
      name,
    });
    return {
      choices: [
        ...(openBattle(this.session)
          ? [choice('battle', OPEN_BATTLE, `${this.session.game.metadata.title}, as it is now`)]
          : []),
        ...plannedBattles(this.session).map(({ reference, place }) => choice('plan', reference, place.name)),
        ...items.filter(({ discarded }) => !discarded).map(({ id, item }) => choice('library', id, item.rules.name)),
        ...TABLE_NAMES.map((name) => choice('built-in', name)),
      ],
      run: this.#run?.view ?? null,
      undoable: this.#applied && (await this.#applied.isLatest()) ? this.#applied.text : null,
    };
  }

  async subject(reference: string): Promise<Subject> {
    if (reference === OPEN_BATTLE) return openBattleSubject(this.session);
    const planned = plannedBattles(this.session).find((each) => each.reference === reference);
    const scenario = planned?.scenario ?? (await scenarioOf(this.store, reference));
    // As a battle on it would be played in this campaign.
    const options = { ...this.session.ledger.state.houseRules, ...scenario.options };
    return scenarioSubject(
      reference,
      planned?.place.name ?? titleOf(reference, scenario),
      { ...scenario, options },
      this.session.ledger.state.flags,
    );
  }

  async start(request: RunRequest | BalanceRequest): Promise<RunView> {
    const run = new Run(await this.subject(request.reference), request);
    this.#run?.cancel();
    this.#run = run;
    return run.view;
  }

  cancel(): Progress {
    this.run.cancel();
    return this.run.progress;
  }

  /** Gives the file, or null if none was chosen. */
  export(): Promise<string | null> {
    const { view } = this.run;
    return saveWithDialog({ name: view.name, kind: 'CSV', extension: 'csv', suffix: ' figures' }, async () =>
      (await import('../importers/tables/csv')).csvOf(worksheetOf(view), await systemLocale()),
    );
  }

  /** Gives the reference of what now has the change. */
  async apply(change: string): Promise<string> {
    const { run } = this;
    const { view } = run;
    const { changes, applied } = view;
    if (applied) throw new Error('One of these changes has been applied. Run again to try the others on top of it.');
    const { id, kind } = changeIn(changes, change);
    if (kind === 'flag') throw new Error('A flag is changed on the plan, or as the battle is started.');
    const made = await applyChange(this.session, this.store, view, id);
    run.applied = { change, identity: made.identity };
    this.#applied = { ...made, run };
    return made.reference;
  }

  /** Gives the reference of what the change was tried on. */
  async undo(): Promise<string> {
    const applied = this.#applied;
    if (!applied || !(await applied.isLatest())) throw new Error('The lab has no change that can still be undone.');
    const { run } = applied;
    await applied.undo();
    run.applied = this.#applied = null;
    return run.view.reference;
  }

  async openReplay(variant: number, index: number): Promise<LogLine[] | null> {
    this.closeReplay();
    const stopper = new AbortController();
    this.#replay = { stopper, game: null };
    const game = await this.run.replay(variant, index, stopper.signal);
    if (!game) return null;
    this.#replay = { stopper, game };
    return logPage(battleKind.view(game, AS_REFEREE), battleKind.narrate, undefined, Infinity).lines;
  }

  look(step: number): BattleView {
    if (!this.#replay?.game) throw new Error('No simulated battle is open.');
    return battleKind.consoleView(battleKind.view(this.#replay.game, AS_REFEREE, step));
  }

  closeReplay(): void {
    this.#replay?.stopper.abort();
    this.#replay = null;
  }
}
