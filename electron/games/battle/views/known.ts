// A battle as one viewer knows it. All that anyone is shown or told of a battle is made from this.
import type { BattleCommand } from '#shared/battle/commands';
import type { BattleEvent } from '#shared/battle/events';
import type { Battle, Unit } from '#shared/battle/model';
import { isSecretFrom, sideOf } from '#shared/battle/secrets';
import { forEachSide } from '#shared/battle/terms';
import { isSecretChoice } from '#shared/game/asks';
import type { Waiver } from '#shared/game/record';
import { isReferee, type Viewer } from '#shared/game/viewer';
import { wholeGame, withoutSecretOptions } from '../../../engine/known-game';
import { answersIn, run } from '../../../engine/run';
import { keptPerMoment, type Secrets } from '../../../engine/secrets';
import { isFogged } from '../rules/fog';
import { battleKnownTo } from '../rules/hidden';
import { battleRules, isRefereeCommand } from '../rules/rules';
import { findUnit } from '../rules/units';
import { progressOf } from '../rules/victory';
import { foggedMoment } from './fogged-moment';
import { foggedUnderWay } from './fogged-under-way';
import { hindsightOn } from './hindsight';
import type { BattleGame, BattleMoment, KnownBattle, UnderWay } from './history';
import { battleThen, knownEvents } from './known-events';
import { secretUnits } from './secrets';
import { isSecretRule, knownSpecialCommand } from './special-secrets';
import { pastUnseenWait } from './unseen-wait';

type BattleSecrets = Secrets<Battle, BattleCommand, BattleEvent, Unit>;

/** Whether the action's unit was hidden at the time or is now. An attack reveals its units, so only now counts. */
function isSecretAction(
  command: BattleCommand,
  isSecretNow: (id: string) => boolean,
  wasSecret: (id: string) => boolean,
): boolean {
  if (command.do === 'attack') return [command.primary, command.target, ...command.support].some(isSecretNow);
  const isOwnAction = command.do === 'move' || command.do === 'tape-move' || command.do === 'clear-red';
  return isOwnAction && (isSecretNow(command.unit) || wasSecret(command.unit));
}

const wasSecretIn =
  (viewer: Viewer, battle: Battle) =>
  (id: unknown): boolean =>
    battle.units.some((unit) => unit.id === id && isSecretFrom(viewer, unit));

/** The broken rules that the viewer could have seen for themselves. */
function knownWaivers(known: Battle, command: BattleCommand, waived: readonly Waiver[]): Waiver[] {
  if (waived.length === 0 || known.phase === 'set-up') return [];
  const refusals = battleRules.check(known, command).filter(({ id }) => waived.some((waiver) => waiver.id === id));
  return refusals.map(({ id, title }) => ({ id, title }));
}

/** Null if the viewer does not know that the step happened. Set-up is left out: its order would show the gaps. */
function knownMoment(viewer: Viewer, moment: BattleMoment, secrets: BattleSecrets): BattleMoment | null {
  const { step, entry } = moment;
  if (moment.after.phase === 'set-up') return null;
  const secrecyAfter = (events: number) => secrets.within(moment, events);
  if (isFogged(moment.before)) {
    const start = battleThen(viewer, moment.before, secrecyAfter(0));
    return foggedMoment(viewer, moment, start, battleThen(viewer, moment.after, secrecyAfter(entry.events.length)));
  }
  const isSecretNow = (id: string): boolean => secrecyAfter(0)(id) > 0;
  const wasSecret = wasSecretIn(viewer, moment.before);
  const isVeiledAction = isSecretAction(entry.command, isSecretNow, wasSecret);
  const { before, events: told } = knownEvents(viewer, moment.before, entry.events, secrecyAfter);
  // Doubles would tell of the dice, and so of the attacker.
  const events = isVeiledAction ? told.filter(({ is }) => is !== 'effect-began') : told;
  if (events.length === 0) return null;

  const hasEffect = (list: readonly BattleEvent[]): boolean => list.some(({ is }) => is === 'effect-began');
  const command: BattleCommand = isVeiledAction ? { do: 'pass' } : knownSpecialCommand(entry.command);
  // The computer's reason may name any unit that was in sight when it gave it.
  const mayNameSecret = moment.before.units.some(({ id }) => isSecretNow(id) && !wasSecret(id));
  const computer = entry.computer && {
    ...entry.computer,
    why: isVeiledAction || mayNameSecret ? '' : entry.computer.why,
  };
  const waived = knownWaivers(before, command, entry.waived);
  return {
    step,
    entry: { command, events, waived, answers: {}, prompted: entry.prompted, afresh: entry.afresh, computer },
    before,
    after: battleThen(viewer, moment.after, secrecyAfter(entry.events.length)),
    veiled: isVeiledAction || hasEffect(entry.events) !== hasEffect(events),
  };
}

/** Whether the step under way names a hidden unit, or asks about one. */
function involvesSecret(viewer: Viewer, battle: Battle, underWay: UnderWay): boolean {
  const { command, open, answers } = underWay;
  if (isSecretRule(viewer, battle, underWay)) return true;
  if (open?.kind === 'choice' && open.options.some(({ secret }) => secret)) return true;
  return [
    ...(command.do === 'attack' ? [command.primary, command.target, ...command.support] : []),
    ...(open?.kind === 'roll' ? open.dice.map(({ who }) => who) : []),
    ...Object.values(answers),
  ].some(wasSecretIn(viewer, battle));
}

/** The step as it stood before the card or the dice that led to a secret choice. Null if it began with one. */
function shortOfSecretChoice(battle: Battle, underWay: UnderWay): UnderWay | null {
  if (!isSecretChoice(underWay.open)) return underWay;
  if (underWay.asked.length < 2) return null;
  const answers = answersIn(underWay.asked.slice(0, -2));
  const { events, asked, open } = run(battleRules, battle, underWay.command, () => answers);
  return shortOfSecretChoice(battle, { ...underWay, answers, events, asked, open });
}

/** Until its dice are in, a step can be cancelled, and so it shows nothing of the hidden units in it. */
function knownNow(
  viewer: Viewer,
  { state, underWay: whole }: Pick<KnownBattle, 'state' | 'underWay'>,
): Pick<KnownBattle, 'state' | 'underWay'> & Partial<Pick<KnownBattle, 'halted'>> {
  const nothing = { state: battleKnownTo(viewer, state), underWay: null };
  const isActor = sideOf(viewer) === state.side;
  // A side takes its own steps on the battle that it knows, in which its hidden units are like any other.
  const isOwnStep = isActor && ['draw', 'attack', 'recover'].includes(whole?.command.do ?? '');
  if (isFogged(state) || isOwnStep)
    return { ...nothing, ...foggedUnderWay(nothing.state, { state, underWay: whole }, isActor) };
  const underWay = whole && shortOfSecretChoice(state, whole);
  if (!underWay || isSecretRule(viewer, state, underWay)) return nothing;
  const { before: battle, events } = knownEvents(viewer, state, underWay.events, () => () => 0);
  const isKnown = (id: string | undefined): boolean => id === undefined || findUnit(battle, id) !== undefined;
  let { command, answers, computer } = underWay;
  let asked = withoutSecretOptions(underWay.asked);
  if (command.do === 'attack') {
    if (!isKnown(command.primary) || !isKnown(command.target)) return nothing;
    // The computer's reason would give away how many attack.
    if (!command.support.every(isKnown)) computer = undefined;
    command = { ...command, support: command.support.filter(isKnown) };
  }
  if (command.do === 'recover' && underWay.open?.kind === 'roll') {
    const dice = underWay.open.dice.filter(({ who }) => isKnown(who));
    answers = Object.fromEntries(Object.entries(answers).filter(([given]) => dice.some(({ key }) => key === given)));
    asked = [{ ask: { ...underWay.open, dice }, answers }];
  }
  const { prompted } = underWay;
  const waived = knownWaivers(battle, command, underWay.waived);
  const open = asked.at(-1)?.ask ?? null;
  return { state: battle, underWay: { command, waived, answers, prompted, computer, events, asked, open } };
}

/** A scenario rule may be secret, and so may the reason that a turn was ended in a step of its own. */
const isPlay = ({ before, entry: { command } }: BattleMoment): boolean =>
  before.phase !== 'set-up' &&
  !isRefereeCommand(command) &&
  command.do !== 'resolve-rule' &&
  !(command.do === 'recover' && before.recovered);

const counts = new WeakMap<BattleMoment, number>();

/** A moment's past never changes, so each is counted once. */
function playedBy({ timeline }: BattleGame, step: number): number {
  const uncounted: BattleMoment[] = [];
  let count = 0;
  for (const moment of timeline.back(step)) {
    count = counts.get(moment) ?? 0;
    if (counts.has(moment)) break;
    uncounted.push(moment);
  }
  for (const moment of uncounted.reverse()) {
    if (isPlay(moment)) count++;
    counts.set(moment, count);
  }
  return count;
}

const kept = keptPerMoment<BattleMoment | null>();

export function knownBattle(game: BattleGame, viewer: Viewer, earlier?: number): KnownBattle {
  const truth = wholeGame(game, viewer, earlier);
  const ahead = isReferee(viewer) ? null : pastUnseenWait(truth);
  const whole = ahead ?? truth;
  const toEveryone = {
    score: () => forEachSide((side) => progressOf(whole.state, side)),
    playedBy: (step: number) =>
      playedBy(game, step) + (ahead?.added.filter((moment) => moment.step <= step && isPlay(moment)).length ?? 0),
    ...(earlier !== undefined &&
      game.state.result &&
      isFogged(whole.state) && {
        hindsight: () =>
          hindsightOn(viewer, whole.state, secretUnits.secretsFrom(viewer, game.timeline).atStep(whole.step)),
      }),
  };
  if (isReferee(viewer)) return { ...whole, ...toEveryone };
  const { step, underWay, titleFor } = whole;
  const secrets = secretUnits.secretsFrom(viewer, game.timeline);
  return {
    ...toEveryone,
    halted: underWay !== null && involvesSecret(viewer, whole.state, underWay),
    ...(earlier === undefined
      ? knownNow(viewer, whole)
      : { state: battleThen(viewer, whole.state, secrets.atStep(step)), underWay: null }),
    ...(ahead && { halted: true }),
    viewer,
    step,
    *back(from) {
      for (const moment of whole.back(from)) {
        const known = kept(moment, secrets.key, () => knownMoment(viewer, moment, secrets));
        if (known) yield known;
      }
    },
    lastAsked() {
      const last = game.timeline.lastDecision;
      return last && (isFogged(last.before) || isSecretRule(viewer, last.before, last.entry))
        ? []
        : withoutSecretOptions(whole.lastAsked());
    },
    titleFor,
  };
}
