// Starts the battle that a place of the plan holds.
import { carriable } from '#shared/armies/terms';
import { fightingProfile } from '#shared/armies/veterans';
import { asArmy } from '#shared/battle/factions';
import { underFlags } from '#shared/battle/flags';
import type { Battle, Mustered, Scenario } from '#shared/battle/model';
import { withForce, withPlan, type ReadyUnit } from '#shared/battle/scenario-edits';
import { forEachSide, isVeteran, SIDES, type Side } from '#shared/battle/terms';
import { joinedNotes } from '../../joined-notes';
import type { PlaceContext } from '../../kind';
import { afterCommand } from '../rules/after-command';
import { battleRules } from '../rules/rules';
import { battleOn } from './start';

/** Each ready unit is played by a standing unit of the same troop, if its side has one to spare. */
function castFrom(fit: Record<Side, Mustered[]>, battle: Battle): Battle {
  const spare = forEachSide((side) => [...fit[side]]);
  const units = battle.units.map((unit) => {
    const place = spare[unit.side].findIndex(({ profile }) => profile.name === unit.profile.name);
    const [standing] = place < 0 ? [] : spare[unit.side].splice(place, 1);
    if (!standing) return unit;
    const brought = carriable(standing.veteran.brought, battle.options);
    // The scenario's troop stands, but a veteran keeps the die that it has earned.
    const profile = fightingProfile({ profile: unit.profile, veteran: isVeteran(standing) });
    return { ...unit, profile, veteran: { ...standing.veteran, brought }, permanent: brought };
  });
  return { ...battle, units };
}

/**
 * A part is left out if only a lost unit could play it. The scenario's rules may need a reserve or a unit with a role,
 * and a battle needs somebody on the table, so those are played by fresh troops.
 */
function lessLosses(force: ReadyUnit[], fit: Mustered[], lost: string[]): ReadyUnit[] {
  const [spare, missing] = [fit.map(({ profile }) => profile.name), [...lost]];
  const takeFrom = (troops: string[], troop: string): boolean =>
    troops.includes(troop) && troops.splice(troops.indexOf(troop), 1).length > 0;
  const left = force.filter(
    ({ profile, role, group }) =>
      takeFrom(spare, profile) || role !== undefined || group !== undefined || !takeFrom(missing, profile),
  );
  return left.some(({ group }) => group === undefined) ? left : force;
}

/** A side with a ready force fields it. One without is given its standing army to deploy, or else picks. */
export function battleAtPlace(prepared: Scenario, context: PlaceContext): Battle {
  const { flags, armies, fit, lost, houseRules, tape } = context;
  const notes = joinedNotes(context.notes, prepared.notes ?? '');
  const scenario = SIDES.reduce(
    (whole, side) => {
      const named = withPlan(whole, side, { identity: asArmy(armies[side], whole.rules.sides[side].identity) });
      return withForce(named, side, lessLosses(named.readyForces[side], fit[side], lost[side]));
    },
    underFlags({ ...prepared, ...(notes && { notes }) }, flags),
  );
  const picking = SIDES.filter((side) => scenario.readyForces[side].length === 0);
  const options = { ...houseRules, ...scenario.options };
  const begun = battleOn(scenario, { ready: picking.length === 0, tape, options, players: forEachSide(() => '') });
  if (picking.length === 0) return castFrom(fit, begun);
  const fielded = SIDES.reduce((battle, side) => {
    const command = picking.includes(side)
      ? ({ do: 'field-army', side, army: fit[side] } as const)
      : ({ do: 'take-ready-force', side } as const);
    const isRefused = scenario.rules.sides[side].fixed === true || battleRules.check(battle, command).length > 0;
    return isRefused ? battle : afterCommand(battle, command);
  }, begun);
  return castFrom(
    forEachSide((side) => (picking.includes(side) ? [] : fit[side])),
    fielded,
  );
}
