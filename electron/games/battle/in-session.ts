// Starts battles in the session, and finds the one that is open.
import type { NewBattle } from '#shared/battle/choices';
import type { Battle, Scenario } from '#shared/battle/model';
import { SIDES } from '#shared/battle/terms';
import type { GameView } from '#shared/campaign/views';
import { isReferee } from '#shared/game/viewer';
import type { Place } from '#shared/plan/model';
import { placeReference } from '#shared/plan/terms';
import { fitToField } from '../../campaign/armies/fit';
import { scenarioOf, titleOf } from '../../library/scenarios';
import { rosterShelf } from '../../library/shelf';
import type { Session } from '../../session/session';
import type { Store } from '../../storage/store';
import { LoadedGame } from '../loaded-game';
import { battleKind } from './kind';
import { battleOn, withRoster } from './scenario/start';
import type { BattleGame } from './views/history';

/** The open game, if it is a battle. */
export const openBattle = (session: Session): BattleGame | null =>
  session.isPlaying ? session.loaded.as(battleKind) : null;

export function needBattle(session: Session): BattleGame {
  const battle = openBattle(session);
  if (!battle) throw new Error('No battle is open.');
  return battle;
}

/** The open battle as a viewer knows it: the console's, unless another is named. */
export const battleInView = (session: Session, viewer = session.viewer, step = Infinity): Battle =>
  battleKind.view(needBattle(session), viewer, step).state;

export interface PlannedBattle {
  reference: string;
  place: Place;
  scenario: Scenario;
}

/** The battles of the campaign's plan, which only the referee knows of. */
export const plannedBattles = ({ campaign, viewer }: Session): PlannedBattle[] =>
  (campaign?.saved.plan?.places ?? []).flatMap((place) =>
    place.game?.kind === 'battle' && isReferee(viewer)
      ? [{ reference: placeReference(place.id), place, scenario: place.game.prepared }]
      : [],
  );

export async function startBattle(session: Session, store: Store, choices: NewBattle): Promise<GameView> {
  const chosen = await scenarioOf(store, choices.table);
  const roster = choices.roster && !choices.ready ? await rosterShelf(store).get(choices.roster) : null;
  const scenario = roster ? withRoster(chosen, roster.profiles) : chosen;
  // The tour teaches the printed game.
  const options = { ...(!choices.practice && session.ledger.state.houseRules), ...choices.options };
  const { flags = session.ledger.state.flags } = choices;
  const loaded = LoadedGame.start(battleKind, battleOn(scenario, { ...choices, options }, flags));
  if (choices.standing) {
    // A side with nobody fit to field is refused, and picks from the roster instead.
    for (const side of SIDES.filter((each) => !scenario.rules.sides[each].fixed))
      loaded.act({
        do: 'submit',
        command: {
          do: 'field-army',
          side,
          army: fitToField(session.ledger, side),
          identity: session.ledger.state.armies[side],
        },
      });
  }
  const title = choices.title.trim() || titleOf(choices.table, scenario);
  const { unseen = false, practice: discarded = false } = choices;
  const recipe = unseen
    ? (await import('./scenario/ahead')).recipeFor(scenario, choices, flags, session.ledger.state.flags)
    : undefined;
  return session.startGame(title, loaded, { unseen, discarded, ...(recipe && { recipe }) });
}
