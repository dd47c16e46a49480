// Makes a change that the lab has tried, in the open battle, the plan or the library.
import type { Battle } from '#shared/battle/model';
import { withRules } from '#shared/battle/scenario-edits';
import { OPEN_BATTLE } from '#shared/lab/terms';
import type { RunView } from '#shared/lab/views';
import { fromStarterRoster, TABLE_NAMES } from '../games/battle/content/catalogue';
import { needBattle, openBattle, plannedBattles, type PlannedBattle } from '../games/battle/in-session';
import type { Store } from '../storage/store';
import { battleKind } from '../games/battle/kind';
import { newId } from '../storage/layout';
import { scenarioOf } from '../library/scenarios';
import { scenarioShelf } from '../library/shelf';
import { changesToBattle, changesToScenario } from './changes';
import { battleSubject, changeIn, type Subject } from './subject';
import type { Session } from '../session/session';

/** A change that has been applied, as a step of the battle's timeline, or of the plan's or the scenario's history. */
export interface Applied {
  /** The reference and the identity of what now has the change. */
  reference: string;
  identity: string;
  text: string;
  /** Whether it is still the step that Undo would take back. */
  isLatest: () => boolean | Promise<boolean>;
  undo: () => void | Promise<void>;
}

export const openBattleSubject = (session: Session): Subject => {
  const battle = needBattle(session).state;
  return battleSubject(session.game.id, session.game.metadata.title, battle);
};

function applyToBattle(session: Session, identity: string, id: string): Applied {
  const battleNow = (): Battle | null => openBattle(session)?.state ?? null;
  const battle = needBattle(session).state;
  if (openBattleSubject(session).view.identity !== identity)
    throw new Error('That change was tried on another battle.');
  const { command, label } = changeIn(changesToBattle(battle), id);
  const waive = battleKind.rules.check(battle, command).map((refusal) => refusal.id);
  const [refusal] = session.act({ do: 'submit', command, waive }).verdict.refusals;
  if (refusal) throw new Error(refusal.text);
  // With the step under way, since Undo would take back a die that had been typed before it reached this change.
  const position = (): unknown[] => [battleNow(), session.loaded.game.record.pending];
  const after = position();
  return {
    reference: OPEN_BATTLE,
    identity,
    text: `Applied to the battle, and logged: ${label}.`,
    undo: () => void session.act({ do: 'undo' }),
    isLatest: () => battleNow() !== null && position().every((part, index) => part === after[index]),
  };
}

function applyToPlan(session: Session, { reference, place, scenario }: PlannedBattle, id: string): Applied {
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

async function applyToLibrary(session: Session, store: Store, reference: string, id: string): Promise<Applied> {
  const { gamesOpened } = session;
  const shelf = scenarioShelf(store);
  const isCopy = TABLE_NAMES.includes(reference);
  const original = await scenarioOf(store, reference);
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
    async undo() {
      await shelf.travel(target, 'undo');
      // The copy was made only to hold the change.
      if (isCopy) await shelf.setDiscarded(target, true);
    },
    async isLatest() {
      // Once play has begun, Ctrl+Z is meant for a move.
      if (session.gamesOpened !== gamesOpened) return false;
      const now = await shelf.read(target);
      return now.ok && !now.value.discarded && now.value.history?.undo.at(-1)?.merge === key;
    },
  };
}

/** `reference` and `identity` are those of the subject that the change was tried on. */
export async function applyChange(
  session: Session,
  store: Store,
  { reference, identity }: Pick<RunView, 'reference' | 'identity'>,
  id: string,
): Promise<Applied> {
  if (reference === OPEN_BATTLE) return applyToBattle(session, identity, id);
  const planned = plannedBattles(session).find((each) => each.reference === reference);
  return planned ? applyToPlan(session, planned, id) : applyToLibrary(session, store, reference, id);
}
