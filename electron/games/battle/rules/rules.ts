import type { BattleCommand, CommandOf } from '#shared/battle/commands';
import type { BattleEvent } from '#shared/battle/events';
import type { Battle, Phase } from '#shared/battle/model';
import { actsAgain, numbersOf } from '#shared/battle/rule-numbers';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import type { RuleSet } from '../../../engine/rule-set';
import { apply } from './apply';
import { attack, checkAttack } from './attack';
import { draw } from './event';
import { checkFieldArmy, checkFieldUnit, fieldArmy, fieldUnit } from './fielding';
import { isFogged } from './fog';
import { hasHidden } from './hidden';
import { askHolder, checkAskHolder, doubtHolders } from './holders';
import { checkIdentity } from './identity';
import { checkMove, move } from './move';
import { checkRemovePin, checkSetPin } from './pins';
import { recover } from './recovery';
import { checkDoor, checkOptions, checkStarted, setOptions, setResult, setTurn, setUnit } from './referee';
import { GAME_OVER, outOfPhase, unknownUnits } from './refusals';
import { checkSetHidden, revealExposed, setHidden } from './reveal';
import {
  addUnit,
  begin,
  checkAddUnit,
  checkBegin,
  checkDeploy,
  checkTakeReadyForce,
  diceOff,
  takeReadyForce,
} from './set-up';
import { lookAround } from './sightings';
import {
  checkFireRule,
  checkRemoveArea,
  checkRule,
  checkSetArea,
  checkSetRule,
  checkThrow,
  fireRule,
  removeRule,
  skipRule,
  throwDice,
} from './special/commands';
import { isScripted, watchingForRules } from './special/due';
import { bringOn, checkBringOn } from './special/reserves';
import { checkResolveRule, resolveRule, RULE_FIRST } from './special/resolve';
import { emit, type Steps } from './steps';
import { checkSetHolder, checkTapeMove, tapeMove } from './tape';
import { checkSetPlacing, checkSetTable, setTable } from './terrain';
import { checkClearRed, clearRed, clearYellow } from './tokens';
import { unitOf } from './units';
import { checkVictory } from './victory';

interface Rule<Command> {
  /** When it may be given. The referee's own commands have none, and may be given at any time. */
  phase?: Phase | 'any';
  /** Set if it means something only on the app's board, or only in a tape-measure battle. */
  only?: 'board' | 'tape';
  check?: (battle: Battle, command: Command) => Refusal[];
  resolve: (battle: Battle, command: Command) => Steps<Battle>;
}

/** One of the turn's actions. After the last comes recovery. */
function action<Command extends BattleCommand>(
  act: (battle: Battle, command: Command) => Steps<unknown>,
): Rule<Command> {
  return {
    phase: 'action',
    *resolve(battle, command) {
      yield* act(battle, command);
      const acted = (battle.acted ?? 0) + 1;
      const again = battle.phase === 'action' && actsAgain(numbersOf(battle), acted, command.do === 'pass');
      return yield* emit(
        again ? { is: 'phase-began', phase: 'action', acted } : { is: 'phase-began', phase: 'recovery' },
      );
    },
  };
}

const checkUnit = (battle: Battle, { unit }: { unit: string }): Refusal[] => unknownUnits(battle, [unit]);

const RULES: { [Name in BattleCommand['do']]: Rule<CommandOf<Name>> } = {
  'take-ready-force': { phase: 'set-up', check: checkTakeReadyForce, resolve: takeReadyForce },
  'field-army': { phase: 'set-up', check: checkFieldArmy, resolve: fieldArmy },
  deploy: {
    phase: 'set-up',
    only: 'board',
    check: checkDeploy,
    resolve: (battle, { unit, at }) => setUnit(battle, { unit, changes: { at } }),
  },
  'set-table': { phase: 'set-up', check: checkSetTable, resolve: setTable },
  'set-placing': {
    phase: 'set-up',
    check: checkSetPlacing,
    resolve: (_, { pieces }) => emit({ is: 'placing-set', pieces }),
  },
  'say-ready': { phase: 'set-up', resolve: (_, { side, ready }) => emit({ is: 'said-ready', side, ready }) },
  begin: { phase: 'set-up', check: checkBegin, resolve: begin },
  'dice-off': { phase: 'dice-off', resolve: diceOff },

  draw: { phase: 'event', resolve: draw },
  move: { ...action(move), only: 'board', check: checkMove },
  'tape-move': { ...action(tapeMove), only: 'tape', check: checkTapeMove },
  attack: { ...action(attack), check: checkAttack },
  'clear-yellow': action(clearYellow),
  'clear-red': { ...action(clearRed), check: checkClearRed },
  pass: action(() => emit({ is: 'passed' })),
  recover: { phase: 'recovery', resolve: recover },
  'ask-holder': { phase: 'any', only: 'tape', check: checkAskHolder, resolve: askHolder },
  'resolve-rule': { phase: 'any', check: checkResolveRule, resolve: resolveRule },

  'fire-rule': { check: checkFireRule, resolve: fireRule },
  'skip-rule': { check: checkRule, resolve: skipRule },
  'set-rule': { check: checkSetRule, resolve: (_, { rule }) => emit({ is: 'rule-set', rule }) },
  'remove-rule': { check: checkRule, resolve: removeRule },
  'set-area': { check: checkSetArea, resolve: (_, { area }) => emit({ is: 'area-set', area }) },
  'remove-area': { check: checkRemoveArea, resolve: (_, { area }) => emit({ is: 'area-removed', area }) },
  'bring-on': { check: checkBringOn, resolve: bringOn },
  'throw-dice': { check: checkThrow, resolve: throwDice },
  'field-unit': { check: checkFieldUnit, resolve: fieldUnit },
  'add-unit': { check: checkAddUnit, resolve: addUnit },
  'remove-unit': { check: checkUnit, resolve: (_, { unit }) => emit({ is: 'unit-removed', unit }) },
  'set-unit': { check: checkUnit, resolve: setUnit },
  'set-turn': { check: checkStarted, resolve: setTurn },
  'set-result': { check: checkStarted, resolve: setResult },
  'set-options': { check: checkOptions, resolve: setOptions },
  'set-door': { check: checkDoor, resolve: (_, { wall, open }) => emit({ is: 'door-set', wall, open }) },
  'set-hidden': { check: checkSetHidden, resolve: setHidden },
  'set-pin': { check: checkSetPin, resolve: (_, { pin }) => emit({ is: 'pin-set', pin }) },
  'remove-pin': { check: checkRemovePin, resolve: (_, { pin }) => emit({ is: 'pin-removed', pin }) },
  'set-notes': { resolve: (_, { notes }) => emit({ is: 'notes-set', notes }) },
  'set-holder': {
    only: 'tape',
    check: checkSetHolder,
    resolve: (_, { piece, side }) => emit({ is: 'holder-set', piece, side }),
  },
  'set-cover': {
    only: 'tape',
    check: checkUnit,
    resolve: (_, { unit, covered }) => emit({ is: 'cover-set', unit, covered }),
  },
  reshuffle: { resolve: () => emit({ is: 'deck-reshuffled' }) },
  'name-player': { resolve: (_, { side, name }) => emit({ is: 'player-named', side, name }) },
  'set-identity': {
    check: checkIdentity,
    resolve: (_, { side, identity }) => emit({ is: 'identity-set', side, identity }),
  },
  'set-roster': { resolve: (_, { side, roster }) => emit({ is: 'roster-set', side, roster }) },
};

const ruleFor = (command: BattleCommand) => RULES[command.do] as Rule<BattleCommand>;

export const isRefereeCommand = (command: BattleCommand): boolean => ruleFor(command).phase === undefined;

const PROMPTS: Partial<Record<Phase, BattleCommand>> = {
  'dice-off': { do: 'dice-off' },
  event: { do: 'draw' },
  recovery: { do: 'recover' },
};

const movesInSight = (battle: Battle, command: BattleCommand): boolean =>
  command.do === 'tape-move' && !unitOf(battle, command.unit).hidden;

const WRONG_GROUND = {
  board: invalidInput('bad-choice', 'No board', 'A tape-measure battle keeps no positions. Say that the unit moved.'),
  tape: invalidInput('bad-choice', 'The board knows', 'That is said only in a tape-measure battle.'),
};

/** "What's Space Opera, Doc?" by Michael White, with the rulings in docs/guide/battle-rules.md. */
export const battleRules: RuleSet<Battle, BattleCommand, BattleEvent> = {
  check(battle, command) {
    const { phase, only, check } = ruleFor(command);
    if (only && only !== (battle.tape ? 'tape' : 'board')) return [WRONG_GROUND[only]];
    const hasPhase = phase !== undefined && phase !== 'any';
    if (hasPhase && battle.result) return [GAME_OVER];
    if (hasPhase && battle.due?.length) return [RULE_FIRST];
    return [...(hasPhase ? outOfPhase(battle, phase) : []), ...(check?.(battle, command) ?? [])];
  },
  *resolve(battle, command) {
    const steps = ruleFor(command).resolve(battle, command);
    let after = yield* isScripted(battle) ? watchingForRules(battle, steps) : steps;
    if (hasHidden(after)) after = yield* revealExposed(after);
    if (isFogged(after)) after = yield* lookAround(battle, after);
    if (after.tape) after = yield* doubtHolders(battle, after, { moved: movesInSight(battle, command) });
    yield* checkVictory(after);
  },
  apply,
  prompt({ due, doubted, result, phase }) {
    if (due?.length && !result) return { do: 'resolve-rule' };
    if (doubted?.length && result?.reason.by !== 'referee') return { do: 'ask-holder' };
    return result ? null : (PROMPTS[phase] ?? null);
  },
  // Dice that were typed for one side must not be taken for the other's, so setting the turn starts afresh.
  isAside: (command) => isRefereeCommand(command) && command.do !== 'set-turn',
};
