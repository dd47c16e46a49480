import { z } from 'zod';
import { isSameName } from '#shared/battle/areas';
import type { BattleCommand, Move } from '#shared/battle/commands';
import { condition, options, side, turnPhase, type Battle, type Unit, type Wall } from '#shared/battle/model';
import { enemyOf, forEachSide, FRESH, NO_OPTIONS } from '#shared/battle/terms';
import {
  provisoFrom,
  toPose,
  writtenAreas,
  writtenPose,
  writtenProfile,
  writtenProviso,
  writtenScenarioEvent,
  writtenSpecialRules,
  writtenTerrain,
  writtenWalls,
} from '#shared/battle/written';
import { parseCard } from '#shared/cards';
import { allowedBy, isMet, withFlag } from '#shared/flags';
import { amount, flag, id, name, point } from '#shared/schemas';
import { playGiven, type StepReport } from '../../engine/case';
import { emptyBattle, PUBLISHED_TABLE, publishedRules, SCENARIO_IDS } from './content/catalogue';
import { routeTo } from './routes/route';
import { apply } from './rules/apply';
import { isFogged, isUnseen } from './rules/fog';
import { checkMove } from './rules/move';
import { battleRules } from './rules/rules';
import { sightingsBetween } from './rules/sightings';
import { findUnit, isOnTable } from './rules/units';

// A step's ids, card and dice are taken as they come: what is wrong with them is for the rules to refuse.
const named = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((written) => String(written ?? ''));
const listOf = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const step = z.object({
  do: z.enum(['draw', 'move', 'attack', 'clear-yellow', 'clear-red', 'pass', 'recover', 'fire']),
  rule: named,
  card: named,
  event: named,
  unit: named,
  path: listOf(writtenPose),
  to: writtenPose.optional(),
  primary: named,
  support: listOf(named),
  target: named,
  dice: listOf(z.unknown()),
});

const battleCase = z
  .object({
    scenario: z.enum(SCENARIO_IDS),
    options: options.partial().default({}),
    profiles: z.array(writtenProfile),
    terrain: writtenTerrain.default([]),
    walls: writtenWalls.default([]),
    doors: z.array(z.object({ name: id, points: z.array(point).min(2), open: z.boolean().default(false) })).default([]),
    areas: writtenAreas.optional(),
    rules: writtenSpecialRules.optional(),
    events: z.array(writtenScenarioEvent).default([]),
    flags: z.array(flag).optional(),
    groups: z.array(writtenProviso.extend({ name })).default([]),
    units: z.array(
      condition
        .partial()
        .extend({ ...writtenProviso.shape, id, side, profile: z.string(), at: writtenPose, group: name.optional() }),
    ),
    turn: amount.min(1).default(1),
    side,
    phase: turnPhase.default('event'),
    steps: z.array(step),
  })
  .superRefine(({ profiles, units }, context) => {
    units.forEach((unit, index) => {
      const fault = (field: string, message: string): void => {
        context.addIssue({ code: 'custom', path: ['units', index, field], message });
      };
      if (!profiles.some(({ name }) => name === unit.profile))
        fault('profile', `there is no profile "${unit.profile}"`);
      if (units.findIndex((other) => other.id === unit.id) < index) fault('id', `"${unit.id}" is used twice`);
    });
  });

type BattleCase = z.infer<typeof battleCase>;

function unitsIn({ units, groups, flags = [] }: BattleCase) {
  const leftOut = groups.filter((group) => !isMet(provisoFrom(group).proviso, flags));
  const marked = units.map(({ onlyIf, unless, ...unit }) => ({ ...unit, ...provisoFrom({ onlyIf, unless }) }));
  return allowedBy(flags, marked).filter(({ group }) => !leftOut.some(({ name }) => isSameName(group, name)));
}

function positionOf(written: BattleCase): Battle {
  const { flags = [] } = written;
  const present = unitsIn(written);
  const rules = publishedRules(written.scenario);
  const units = present.flatMap((unit, index): Unit[] => {
    const profile = written.profiles.find(({ name }) => name === unit.profile);
    const before = present.slice(0, index + 1).filter((other) => other.side === unit.side);
    const number = unit.status === 'reserve' ? 0 : before.filter(({ status }) => status !== 'reserve').length;
    return profile ? [{ ...FRESH, ...unit, number, profile, at: toPose(unit.at) }] : [];
  });
  const doors = written.doors.map(({ name, points, open }): Wall => ({
    id: name,
    points,
    door: open ? 'open' : 'closed',
  }));
  const table = { ...PUBLISHED_TABLE, terrain: written.terrain, walls: [...written.walls, ...doors] };
  const battle: Battle = {
    ...emptyBattle({ ...rules, events: [...rules.events, ...allowedBy(flags, written.events)] }, table),
    options: { ...NO_OPTIONS, ...written.options },
    roster: written.profiles,
    units,
    starting: forEachSide((army) => units.filter((unit) => unit.side === army).length),
    ...(written.areas && { areas: written.areas }),
    ...(written.rules && { specialRules: allowedBy(flags, written.rules) }),
    turn: written.turn,
    side: written.side,
    phase: written.phase,
  };
  return isFogged(battle) ? sightingsBetween(battle, battle).reduce(apply, battle) : battle;
}

function commandFor(battle: Battle, written: z.infer<typeof step>): BattleCommand {
  const { unit, primary, support, target } = written;
  if (written.do === 'attack') return { do: 'attack', primary, support, target };
  if (written.do === 'clear-red') return { do: 'clear-red', unit };
  if (written.do === 'fire')
    return { do: 'fire-rule', rule: battle.specialRules?.find(({ name }) => name === written.rule)?.id ?? '' };
  if (written.do !== 'move') return { do: written.do };
  const mover = findUnit(battle, unit);
  let degrees = mover?.at[2];
  if (written.to) {
    const end = toPose(written.to, degrees);
    return { do: 'move', unit, path: (mover && routeTo(battle, mover, [], end)) ?? [end] };
  }
  const path = written.path.map((pose) => toPose(pose, (degrees = pose[2] ?? degrees)));
  return { do: 'move', unit, path };
}

const OF_THE_WAY: readonly string[] = ['impassable', 'rough', 'blocked-by-unit', 'off-table', 'too-far'];

/** A move to a destination is refused for the place, if the unit may not stand there, and otherwise as too far. */
function destinationRefusal(battle: Battle, { unit, path }: Move): string {
  const end = path.slice(-1);
  const units = battle.units.map((each) => (each.id === unit ? { ...each, at: end[0] ?? each.at } : each));
  return checkMove({ ...battle, units }, { do: 'move', unit, path: end })[0]?.code ?? 'too-far';
}

function sightOf(battle: Battle, unit: Unit): { seen: boolean; lastSeen: number[] | null } {
  const seen = !isUnseen(battle, unit);
  const last = seen ? unit : unit.sightings?.[enemyOf(unit.side)]?.last;
  return { seen, lastSeen: isOnTable(unit) && last?.status === 'on-table' ? last.at.slice(0, 2) : null };
}

const reportOf = (battle: Battle, flags?: string[]): unknown => ({
  ...(flags && { flags: (battle.flagged ?? []).reduce(withFlag, flags) }),
  side: battle.side,
  phase: battle.phase,
  turn: battle.turn,
  result: battle.result?.outcome ?? null,
  units: Object.fromEntries(
    battle.units.map((unit) => {
      const { at, temporary, permanent, yellow, red, status } = unit;
      return [
        unit.id,
        { at, temporary, permanent, yellow, red, status, ...(isFogged(battle) && sightOf(battle, unit)) },
      ];
    }),
  ),
});

/** A step takes in the rules that it fires, and the beginning of a turn that had to wait for them. */
function sequelOf(battle: Battle): BattleCommand | null {
  const next = battleRules.prompt(battle);
  return next?.do === 'resolve-rule' || (next?.do === 'recover' && battle.recovered) ? next : null;
}

/** The position that a case starts from. Throws a ZodError that says what is wrong with it. */
export const readPosition = (written: unknown): Battle => positionOf(battleCase.parse(written));

/** Plays a battle case. Throws a ZodError that says what is wrong with it. */
export function playBattleCase(written: unknown): StepReport[] {
  const parsed = battleCase.parse(written);
  let battle = positionOf(parsed);
  return parsed.steps.map((given) => {
    const answers = { card: { card: parseCard(given.card) }, event: given.event, unit: given.unit };
    const command = commandFor(battle, given);
    const { state, refusal } = playGiven(battleRules, battle, command, { dice: given.dice, answers }, sequelOf);
    battle = state;
    const isOfTheWay = given.to && command.do === 'move' && refusal && OF_THE_WAY.includes(refusal.code);
    return {
      refusal: isOfTheWay ? destinationRefusal(battle, command) : (refusal?.code ?? null),
      state: reportOf(battle, parsed.flags),
    };
  });
}
