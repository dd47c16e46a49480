import type { Battle } from '#shared/battle/model';
import { withRules } from '#shared/battle/scenario-edits';
import type { BattleView } from '#shared/battle/views';
import { AS_REFEREE } from '#shared/game/viewer';
import type { LogLine } from '#shared/game/views';
import { OPEN_BATTLE } from '#shared/lab/terms';
import type { LabView, Progress, RunView } from '#shared/lab/views';
import type { BalanceRequest, RunRequest } from '#shared/api/lab';
import { logPage } from '../engine/play-view';
import { fromStarterRoster, TABLE_NAMES } from '../games/battle/content/catalogue';
import { needBattle, openBattle, plannedBattles, type PlannedBattle } from '../games/battle/in-session';
import type { Store } from '../storage/store';
import { saveWithDialog, systemLocale } from '../windows/dialogs';
import { sheetOf } from './sheet';
import { battleKind } from '../games/battle/kind';
import type { BattleGame } from '../games/battle/views/history';
import { newId } from '../storage/layout';
import { scenarioOf, titleOf } from '../library/scenarios';
import { scenarioShelf } from '../library/shelf';
import { changesToBattle, changesToScenario } from './changes';
import { Run } from './run';
import { battleSubject, changeIn, scenarioSubject, type Subject } from './subject';
import type { Session } from '../session/session';

/** A change that has been applied, as a step of the battle's timeline or of the scenario's history. */
interface Applied {
  /** With `identity`, of what now has the change. */
  reference: string;
  identity: string;
  text: string;
  /** Whether it is still the step that Undo would take back. */
  isLatest: () => boolean | Promise<boolean>;
  /** For a step of the plan's history. */
  undo?: () => void;
}

/** The latest run and its replay, which outlast the lab's screen. They touch neither the saves nor the TV. */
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

  get #battle(): Battle | null {
    return openBattle(this.session)?.state ?? null;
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
        ...(this.#battle ? [choice('battle', OPEN_BATTLE, `${this.session.game.metadata.title}, as it is now`)] : []),
        ...plannedBattles(this.session).map(({ reference, place }) => choice('plan', reference, place.name)),
        ...items.filter(({ discarded }) => !discarded).map(({ id, item }) => choice('library', id, item.rules.name)),
        ...TABLE_NAMES.map((name) => choice('built-in', name)),
      ],
      run: this.#run?.view ?? null,
      undoable: this.#applied && (await this.#applied.isLatest()) ? this.#applied.text : null,
    };
  }

  async subject(reference: string): Promise<Subject> {
    if (reference === OPEN_BATTLE) return this.#openBattle().subject;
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
      (await import('../importers/tables/csv')).csvOf(sheetOf(view), await systemLocale()),
    );
  }

  /** Gives the reference of what now has the change. */
  async apply(change: string): Promise<string> {
    const { run } = this;
    const { reference, identity, changes, applied } = run.view;
    if (applied) throw new Error('One of these changes has been applied. Run again to try the others on top of it.');
    const { id, kind } = changeIn(changes, change);
    if (kind === 'flag') throw new Error('A flag is changed on the plan, or as the battle is started.');
    const made = reference === OPEN_BATTLE ? this.#applyToBattle(identity, id) : await this.#applyTo(reference, id);
    run.applied = { change, identity: made.identity };
    this.#applied = { ...made, run };
    return made.reference;
  }

  /** Gives the reference of what the change was tried on. */
  async undo(): Promise<string> {
    const applied = this.#applied;
    if (!applied || !(await applied.isLatest())) throw new Error('The lab has no change that can still be undone.');
    const { reference, run } = applied;
    const shelf = scenarioShelf(this.store);
    if (reference === OPEN_BATTLE) this.session.act({ do: 'undo' });
    else if (applied.undo) applied.undo();
    else await shelf.travel(reference, 'undo');
    // A copy of a built-in table was made only to hold the change.
    if (reference !== run.view.reference) await shelf.setDiscarded(reference, true);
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

  #openBattle(): { battle: Battle; subject: Subject } {
    const battle = needBattle(this.session).state;
    return { battle, subject: battleSubject(this.session.game.id, this.session.game.metadata.title, battle) };
  }

  #applyToBattle(identity: string, id: string): Applied {
    const { session } = this;
    const { battle, subject } = this.#openBattle();
    if (subject.view.identity !== identity) throw new Error('That change was tried on another battle.');
    const { command, label } = changeIn(changesToBattle(battle), id);
    const waive = battleKind.rules.check(battle, command).map((refusal) => refusal.id);
    const [refusal] = session.act({ do: 'submit', command, waive }).verdict.refusals;
    if (refusal) throw new Error(refusal.text);
    // With the step under way, since Undo would take back a die that had been typed before it reached this change.
    const position = (): unknown[] => [this.#battle, session.loaded.game.record.pending];
    const after = position();
    return {
      reference: OPEN_BATTLE,
      identity,
      text: `Applied to the battle, and logged: ${label}.`,
      isLatest: () => this.#battle !== null && position().every((part, index) => part === after[index]),
    };
  }

  #applyToPlan({ reference, place, scenario }: PlannedBattle, id: string): Applied {
    const { session } = this;
    const campaign = session.needCampaign();
    const { label, changed } = changeIn(changesToScenario(scenario, session.ledger.state.flags), id);
    const { plan } = campaign.saved;
    const game = { kind: 'battle', prepared: changed() } as const;
    const after = plan && { ...plan, places: plan.places.map((each) => (each === place ? { ...each, game } : each)) };
    campaign.edit('plan', { plan: after }, { label: 'Apply the lab’s change' });
    const { histories } = campaign.saved;
    const { gamesOpened } = session;
    return {
      reference,
      identity: reference,
      text: `Applied to “${place.name}” in the plan: ${label}.`,
      isLatest: () => session.gamesOpened === gamesOpened && session.campaign?.saved.histories.plan === histories.plan,
      undo: () => campaign.travel('plan', 'undo'),
    };
  }

  async #applyTo(reference: string, id: string): Promise<Applied> {
    const { session } = this;
    const planned = plannedBattles(session).find((each) => each.reference === reference);
    if (planned) return this.#applyToPlan(planned, id);
    const { gamesOpened } = session;
    const shelf = scenarioShelf(this.store);
    const isCopy = TABLE_NAMES.includes(reference);
    const original = await scenarioOf(this.store, reference);
    const before = isCopy ? fromStarterRoster(original) : original;
    const { label, changed } = changeIn(changesToScenario(before, session.ledger.state.flags), id);
    const [target, name] = isCopy ? [newId(), `${reference}, changed`] : [reference, before.rules.name];
    const after = withRules(changed(), { name });
    const key = newId();
    if (isCopy) shelf.save(target, withRules(before, { name }));
    await shelf.edit(target, after, { label: 'Apply the lab’s change', merge: key });
    return {
      reference: target,
      identity: target,
      text: `Applied to ${isCopy ? `a copy in your library, “${name}”` : `“${name}”`}: ${label}.`,
      async isLatest() {
        // Once play has begun, Ctrl+Z is meant for a move.
        if (session.gamesOpened !== gamesOpened) return false;
        const now = await shelf.read(target);
        return now.ok && !now.value.discarded && now.value.history?.undo.at(-1)?.merge === key;
      },
    };
  }
}
