// A scuffle as one viewer knows it. All that anyone is shown or told of a scuffle is made from this.
import { isReferee, type Viewer } from '#shared/game/viewer';
import type { ScuffleCommand } from '#shared/scuffle/commands';
import type { ScuffleEvent } from '#shared/scuffle/events';
import { seenAs } from '#shared/scuffle/groups';
import type { Opponent, Scuffle } from '#shared/scuffle/model';
import { edgesOf } from '#shared/scuffle/sheets';
import { wordFor } from '#shared/scuffle/terms';
import type { Game } from '../../../engine/game';
import { wholeGame } from '../../../engine/known-game';
import { keptPerMoment } from '../../../engine/secrets';
import { findGoal, heroOf, visibleOpponents } from '../rules/cast';
import { scuffleRules } from '../rules/rules';
import { spentOnOf } from '../rules/turn';
import type { Attempt, KnownScuffle, ScuffleMoment } from './history';
import { withKnownMap } from './known-map';
import { asDisguisedAsNow, asSecretAsNow, knownEvent, knownState, type NamesSecret } from './known-state';
import { planOf } from './plan';
import { aliasNow, disguises, membersOf, SECRECY, secrecyOf, secretMembers, type Member } from './secrets';

/** Stands for any of the referee's changes that the players know only by its effects. */
const SOME_CHANGE: ScuffleCommand = { do: 'set-scene', changes: {} };

const nameSeen = (member: Member): string => ('shown' in member ? seenAs(member) : member).name;

/** Tests words for those names, but not for one by which someone in sight is known. */
function namesAnyOf(secret: readonly string[], now: Scuffle): NamesSecret {
  const inSight = membersOf(now)
    .filter((member) => secrecyOf(member) < SECRECY.hidden)
    .map((member) => nameSeen(member).toLowerCase());
  const names = secret.map((name) => name.toLowerCase()).filter((name) => name && !inSight.includes(name));
  return (words) => names.some((name) => words.toLowerCase().includes(name));
}

function knownCommand(command: ScuffleCommand, events: readonly ScuffleEvent[]): ScuffleCommand {
  const [turn] = events.flatMap((event) => (event.is === 'turn-taken' ? [event.turn] : []));
  if (turn) {
    const { hero, response, facing, steps, modifier, spentOn, towards } = turn;
    return { do: 'resolve', hero, response, facing, steps, modifier, spentOn, goal: towards?.goal ?? null, edits: {} };
  }
  if (command.do === 'set-gumption' && events[0]?.is === 'gumption-set') return { ...command, reason: '' };
  const [spoken] = events.filter((event) => event.is === 'spoke');
  if (spoken) return { do: 'speak', speech: spoken.speech };
  return command.do === 'round' || command.do === 'set-progress' || command.do === 'set-heat' ? command : SOME_CHANGE;
}

/** Null if the players do not know that the step happened. `before` and `after` already keep the secrets of now. */
function knownMoment(moment: ScuffleMoment, namesSecret: NamesSecret): ScuffleMoment | null {
  const { step, entry, before, after } = moment;
  const events = entry.events.flatMap((event) => knownEvent(before, after, event, namesSecret) ?? []);
  if (events.length === 0) return null;
  const { prompted, afresh } = entry;
  return {
    step,
    entry: { command: knownCommand(entry.command, events), events, waived: [], answers: {}, prompted, afresh },
    before: knownState(before, namesSecret),
    after: knownState(after, namesSecret),
  };
}

function attemptOf(position: Parameters<typeof planOf>[0], known: Scuffle, namesSecret: NamesSecret): Attempt | null {
  const plan = planOf(position);
  if (!plan) return null;
  const { command, response, difficulty, rolled, faces } = plan;
  const { hero, modifier } = command;
  const spentOn = spentOnOf(command);
  const offer = rolled?.outcome.offer ?? null;
  return {
    ...{ hero, response, difficulty, modifier },
    facing: [...known.opponents, ...known.threats].some(({ id }) => id === command.facing?.id) ? command.facing : null,
    spentOn: spentOn && namesSecret(spentOn) ? '' : spentOn,
    goal: findGoal(known, command.goal)?.id ?? null,
    edges: edgesOf(heroOf(known, hero)).flatMap(({ name }) =>
      command.steps.some((step) => step.name === name) ? [name] : [],
    ),
    d20: faces[0] ?? null,
    d6: faces[1] ?? null,
    result: rolled && { success: rolled.result.success, twist: rolled.result.twist },
    offer: offer?.some(namesSecret) ? null : offer,
  };
}

/** Whether a turn faces one whose figures are secret, is for a secret goal, or has a secret name in its words. */
function involvesSecret(scuffle: Scuffle, command: ScuffleCommand, namesSecret: NamesSecret): boolean {
  if (command.do !== 'resolve') return false;
  const { facing, goal, spentOn, steps, edits } = command;
  const involved = membersOf(scuffle).filter(({ id }) => id === facing?.id || id === goal);
  const isSecret = (member: Member): boolean =>
    secrecyOf(member) > 0 || ('shown' in member && !!member.alias && member.traits.length > 0);
  const words = [spentOn, edits.story, edits.tag, ...(edits.offer ?? []), ...steps.map(({ name }) => name)];
  return involved.some(isSecret) || words.some((each) => each && namesSecret(each));
}

/** A scuffle's asks name only heroes. */
function knownUnderWay({ command, waived, answers, prompted, asked, open }: NonNullable<KnownScuffle['underWay']>) {
  return { command, waived, answers, prompted, asked, open, events: [] };
}

const kept = keptPerMoment<ScuffleMoment | null>();

export function knownScuffle(
  game: Game<Scuffle, ScuffleCommand, ScuffleEvent>,
  viewer: Viewer,
  earlier?: number,
): KnownScuffle {
  const whole = wholeGame(game, viewer, earlier);
  const positionIn = (state: Scuffle) => {
    const next = earlier === undefined ? null : scuffleRules.prompt(state);
    return { state, underWay: next ? { command: next, answers: {} } : whole.underWay };
  };
  if (isReferee(viewer))
    return { ...whole, attempt: () => attemptOf(positionIn(whole.state), whole.state, () => false) };

  const { step, underWay, lastAsked } = whole;
  const secrets = secretMembers.secretsFrom(viewer, game.timeline);
  const disguised = disguises.secretsFrom(viewer, game.timeline);
  const aliasOf = (opponent: Opponent) => aliasNow(opponent, disguised.members);
  const trueNames = disguised.members.flatMap(({ forms }) => forms.map(({ name }) => name));
  const hidden = secrets.members.filter(({ secrecy }) => secrecy === SECRECY.hidden).flatMap(({ forms }) => forms);
  // The app's ideas for a Snag name whoever is in sight. Words about one who never was are the referee's own choice.
  const unsaid = [...hidden.filter((form) => secrecyOf(form) < SECRECY.hidden).map(nameSeen), ...trueNames];
  const namesSecret = namesAnyOf(unsaid, game.state);
  // A title is made from the names of the first opponents, who may have been renamed since.
  const titled = [...hidden, ...visibleOpponents(game.timeline.start)];
  const titleNamesSecret = namesAnyOf(
    [...titled.map(({ name }) => name), ...hidden.map(nameSeen), ...trueNames],
    game.state,
  );
  const aliases = disguised.members.map(({ forms }) => forms.at(-1)?.alias);
  const key = JSON.stringify([secrets.key, disguised.key, aliases, unsaid.filter(namesSecret)]);
  const concealed = asDisguisedAsNow(asSecretAsNow(whole.state, secrets.atStep(step)), disguised.atStep(step), aliasOf);
  const concealedIn = (moment: ScuffleMoment, state: Scuffle, events: number): Scuffle =>
    asDisguisedAsNow(asSecretAsNow(state, secrets.within(moment, events)), disguised.within(moment, events), aliasOf);
  const state = withKnownMap(knownState(concealed, namesSecret), concealed, game.timeline);
  const halted = underWay !== null && involvesSecret(concealed, underWay.command, namesSecret);
  return {
    viewer,
    state,
    step,
    *back(from) {
      for (const moment of whole.back(from)) {
        const known = kept(moment, key, () => {
          const before = concealedIn(moment, moment.before, 0);
          const after = concealedIn(moment, moment.after, moment.entry.events.length);
          return knownMoment({ ...moment, before, after }, namesSecret);
        });
        if (known) yield known;
      }
    },
    underWay: underWay && !halted ? knownUnderWay(underWay) : null,
    halted,
    lastAsked,
    titleFor: (title) => (titleNamesSecret(title) ? `A ${wordFor(state)}` : title),
    attempt: () => attemptOf(positionIn(concealed), state, namesSecret),
  };
}
