// A scuffle as one viewer knows it. All that anyone is shown or told of a scuffle is made from this.
import { isReferee, type Viewer } from '#shared/game/viewer';
import type { ScuffleCommand } from '#shared/scuffle/commands';
import type { ScuffleEvent } from '#shared/scuffle/events';
import type { Scuffle } from '#shared/scuffle/model';
import type { Game } from '../../../engine/game';
import { wholeGame } from '../../../engine/known-game';
import { keptPerMoment, type Secrets } from '../../../engine/secrets';
import { visibleOpponents, visibleThreats } from '../rules/cast';
import { scuffleRules } from '../rules/rules';
import type { Attempt, KnownScuffle, ScuffleMoment } from './history';
import { withKnownMap } from './known-map';
import { asSecretAsNow, knownEvent, knownState, type NamesSecret } from './known-state';
import { planOf } from './plan';
import { SECRECY, secrecyOf, secretMembers, type Member } from './secrets';

type ScuffleSecrets = Secrets<Scuffle, ScuffleCommand, ScuffleEvent, Member>;

const PLAIN_TITLE = 'A scuffle';

/** Stands for any of the referee's changes that the players know only by its effects. */
const SOME_CHANGE: ScuffleCommand = { do: 'set-scene', changes: {} };

/** Tests words for the names of those members, but not for a name that someone in sight also has. */
function namesAnyOf(members: readonly Member[], now: Scuffle): NamesSecret {
  const inSight = [...visibleOpponents(now), ...visibleThreats(now)].map(({ name }) => name.toLowerCase());
  const names = members.map(({ name }) => name.toLowerCase()).filter((name) => name && !inSight.includes(name));
  return (words) => names.some((name) => words.toLowerCase().includes(name));
}

function knownCommand(command: ScuffleCommand, events: readonly ScuffleEvent[]): ScuffleCommand {
  const [turn] = events.flatMap((event) => (event.is === 'turn-taken' ? [event.turn] : []));
  if (turn) {
    const { hero, response, facing, steps, modifier, spentOn } = turn;
    return { do: 'resolve', hero, response, facing, steps, modifier, spentOn, edits: {} };
  }
  if (command.do === 'set-gumption' && events[0]?.is === 'gumption-set') return { ...command, reason: '' };
  return command.do === 'round' || command.do === 'set-heat' ? command : SOME_CHANGE;
}

/** Null if the players do not know that the step happened. */
function knownMoment(moment: ScuffleMoment, secrets: ScuffleSecrets, namesSecret: NamesSecret): ScuffleMoment | null {
  const { step, entry } = moment;
  const before = asSecretAsNow(moment.before, secrets.within(moment, 0));
  const events = entry.events.flatMap((event) => knownEvent(before, event, namesSecret) ?? []);
  if (events.length === 0) return null;
  const after = asSecretAsNow(moment.after, secrets.within(moment, entry.events.length));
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
  const { hero, modifier, spentOn } = command;
  const offer = rolled?.outcome.offer ?? null;
  return {
    ...{ hero, response, difficulty, modifier },
    facing: [...known.opponents, ...known.threats].some(({ id }) => id === command.facing?.id) ? command.facing : null,
    spentOn: spentOn && namesSecret(spentOn) ? '' : spentOn,
    d20: faces[0] ?? null,
    d6: faces[1] ?? null,
    result: rolled && { success: rolled.result.success, twist: rolled.result.twist },
    offer: offer?.some(namesSecret) ? null : offer,
  };
}

/** Whether a turn faces one whose figures are secret, or its words name one who is hidden. */
function involvesSecret(scuffle: Scuffle, command: ScuffleCommand, namesSecret: NamesSecret): boolean {
  if (command.do !== 'resolve') return false;
  const { facing, spentOn, steps, edits } = command;
  const faced = [...scuffle.opponents, ...scuffle.threats].find(({ id }) => id === facing?.id);
  const words = [spentOn, edits.story, edits.tag, ...(edits.offer ?? []), ...steps.map(({ name }) => name)];
  return (faced !== undefined && secrecyOf(faced) > 0) || words.some((each) => each && namesSecret(each));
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
  const hidden = secrets.members.filter(({ secrecy }) => secrecy === SECRECY.hidden).flatMap(({ forms }) => forms);
  // The app's ideas for a Snag name whoever is in sight. Words about one who never was are the referee's own choice.
  const onceSeen = hidden.filter((form) => secrecyOf(form) < SECRECY.hidden);
  const namesSecret = namesAnyOf(onceSeen, game.state);
  // A title is made from the names of the first opponents, who may have been renamed since.
  const titleNamesSecret = namesAnyOf([...hidden, ...visibleOpponents(game.timeline.start)], game.state);
  const key = JSON.stringify([secrets.key, onceSeen.map(({ name }) => namesSecret(name) && name)]);
  const concealed = asSecretAsNow(whole.state, secrets.atStep(step));
  const state = withKnownMap(knownState(concealed, namesSecret), concealed, game.timeline);
  const halted = underWay !== null && involvesSecret(concealed, underWay.command, namesSecret);
  return {
    viewer,
    state,
    step,
    *back(from) {
      for (const moment of whole.back(from)) {
        const known = kept(moment, key, () => knownMoment(moment, secrets, namesSecret));
        if (known) yield known;
      }
    },
    underWay: underWay && !halted ? knownUnderWay(underWay) : null,
    halted,
    lastAsked,
    titleFor: (title) => (titleNamesSecret(title) ? PLAIN_TITLE : title),
    attempt: () => attemptOf(positionIn(concealed), state, namesSecret),
  };
}
