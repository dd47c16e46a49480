import type { LogLine } from '#shared/game/views';
import type { Change } from '#shared/scuffle/commands';
import type { ScuffleEvent } from '#shared/scuffle/events';
import { seenAs } from '#shared/scuffle/groups';
import type { Opponent, Scuffle, Turn } from '#shared/scuffle/model';
import { OUTLOOK_NAMES, SITUATION_NAMES, wordFor, type Response } from '#shared/scuffle/terms';
import { capitalise, isolate, list, sentence, signed } from '#shared/words';
import { apply } from '../rules/apply';
import { findFighter, findGoal, findOpponent, findThreat, nameOf } from '../rules/cast';
import { isAside } from '../rules/rules';
import type { ScuffleMoment } from './history';

const DID: Record<Response, string> = {
  defend: 'defended',
  counter: 'counterattacked',
  both: 'tried both',
  act: 'acted',
  check: 'made a check',
};

function turnSentence(scuffle: Scuffle, turn: Turn): string {
  const { facing, spentOn, towards, steps, d20, modifier, twist, story } = turn;
  const against = facing ? ` against ${nameOf(scuffle, facing.id)}` : '';
  const elsewhere = spentOn === null ? '' : `, spent on ${spentOn || 'something else'}`;
  const spent = towards ? `, for “${nameOf(scuffle, towards.goal)}”` : elsewhere;
  const reasons = steps
    .filter(({ shift }) => shift !== 0)
    .map(({ name, shift }) => `${isolate(name)} ${signed(shift)}`);
  const ladder = `${capitalise(turn.difficulty)} ${turn.needed}+${reasons.length > 0 ? ` (${reasons.join(', ')})` : ''}`;
  const total = modifier ? `${d20} ${signed(modifier)} = ${d20 + modifier}` : d20;
  const result = `${turn.success ? 'success' : 'failure'}${twist ? ` with a ${capitalise(twist)}` : ''}`;
  const told = `${nameOf(scuffle, turn.hero)} ${DID[turn.response]}${against}${spent}. ${ladder}; d20 ${total}, d6 ${turn.d6}: ${result}.`;
  return story ? `${told} ${isolate(sentence(story))}` : told;
}

const FIELDS: Partial<Record<string, string>> = {
  max: 'maximum Gumption',
  harm: 'Harm',
  knacks: 'Knacks',
  size: 'successes needed',
};

function editSentence(scuffle: Scuffle, { who, changes }: Extract<Change, { who: string; changes: object }>): string {
  const parts = Object.entries(changes)
    .filter(([field]) => field !== 'revealsAs')
    .map(([field, value]) => {
      if (field === 'shown' || field === 'hidden') {
        if (value === 'name') return 'on the TV without its figures';
        return value === 'hidden' || value === true ? 'hidden from the TV' : 'shown on the TV';
      }
      if (field === 'name' && typeof value === 'string') return `now called ${isolate(value)}`;
      if (field === 'alias')
        return 'alias' in changes && changes.alias ? `goes by ${isolate(changes.alias.name)}` : 'goes by no other name';
      const label = FIELDS[field] ?? field;
      return typeof value === 'number' ? `${label} set to ${value}` : `${label} changed`;
    });
  return `${nameOf(scuffle, who)}: ${list(parts) || 'unchanged'}.`;
}

const newcomer = ({ name, alias }: Opponent): string =>
  `${isolate(name)}${alias ? ` (as ${isolate(alias.name)})` : ''}`;

function groupSentence(opponents: readonly Opponent[]): string {
  const each = opponents.length > 1 ? ' each' : '';
  return `${list(opponents.map(newcomer))} joined, with ${opponents[0]?.gumption ?? 0} Gumption${each}.`;
}

function changeSentence(scuffle: Scuffle, change: Change): string {
  switch (change.do) {
    case 'add-hero':
      return `${isolate(change.hero.name)} joined.`;
    case 'add-opponent':
      return groupSentence([change.opponent]);
    case 'add-threat':
      return `New threat: ${sentence(change.threat.name)}`;
    case 'add-goal':
      return `New goal: ${isolate(change.goal.name)}, ${change.goal.filled} of ${change.goal.size}.`;
    case 'add-character':
      return `${isolate(change.character.name)} joined.`;
    case 'add-tag':
      return `In play: ${sentence(change.tag.name)}`;
    case 'remove':
      return `${nameOf(scuffle, change.who)}: gone.`;
    case 'place':
      return `${nameOf(scuffle, change.who)}’s marker ${change.size ? 'changed size' : 'moved'}.`;
    case 'set-map':
      return change.map ? `New map: ${isolate(sentence(change.map.name))}` : 'The map was put away.';
    case 'reveal':
      return 'More of the map was revealed.';
    case 'cover':
      return 'Some of the map was covered.';
    case 'size-markers':
      return 'The markers changed size.';
    case 'set-scene':
      if (change.changes.board === undefined) return `The scene’s ${list(Object.keys(change.changes))} changed.`;
      return change.changes.board ? 'Markers went on the board.' : 'Back to the theatre of the mind.';
    case 'set-heat':
      return `Heat ${scuffle.heat} → ${change.heat}.`;
    case 'catch-up':
      return `Caught up with the campaign: ${[...change.heroes.map(({ name, gumption }) => `${isolate(name)} ${gumption}`), `Heat ${change.heat}`].join(', ')}.`;
    case 'set-ending':
      if (change.ending === null) return `The ${wordFor(scuffle)} goes on.`;
      return `${scuffle.ending === null ? `The ${wordFor(scuffle)} ended.` : 'How it ended:'} ${sentence(change.ending)}`;
    default:
      return editSentence(scuffle, change);
  }
}

/** `scuffle` is as it stood before the event. */
function sentenceFor(scuffle: Scuffle, event: ScuffleEvent): string | null {
  switch (event.is) {
    case 'round-began': {
      const rolls = event.rolls.map(
        ({ hero, faces, situation }) =>
          `${nameOf(scuffle, hero)} ${faces.join(' and ')}: ${SITUATION_NAMES[situation]}`,
      );
      return `Round ${event.round}, ${OUTLOOK_NAMES[event.outlook]}. ${rolls.join('; ') || 'Nobody rolls'}.`;
    }
    case 'lined-up': {
      const reordered = event.waiting.length === scuffle.waiting.length && event.waiting.length > 1;
      return reordered ? `Next: ${event.waiting.map((id) => nameOf(scuffle, id)).join(', ')}.` : null;
    }
    case 'turn-taken':
      return turnSentence(scuffle, event.turn);
    case 'gumption-set': {
      const from = findFighter(scuffle, event.who)?.gumption ?? 0;
      if (from === event.gumption)
        return `${nameOf(scuffle, event.who)} is on ${from} Gumption (${isolate(event.reason)}).`;
      const fate = event.gumption === 0 ? ', Taken Out' : from === 0 ? ', back in' : '';
      return `${nameOf(scuffle, event.who)}: Gumption ${from} → ${event.gumption}${fate}${event.reason && ` (${isolate(event.reason)})`}.`;
    }
    case 'set-out':
      return null;
    case 'round-ended':
      return `Round ${scuffle.round} ended.`;
    case 'counted-down':
      return `${isolate(findThreat(scuffle, event.threat)?.name ?? '')}: ${event.left === 0 ? 'time is up' : `${event.left} to go`}.`;
    case 'progressed': {
      const size = findGoal(scuffle, event.goal)?.size ?? 0;
      return `${nameOf(scuffle, event.goal)}, ${event.filled} of ${size}${event.filled === size ? ': done' : ''}.`;
    }
    case 'spoke':
      return event.speech?.words ? `${nameOf(scuffle, event.speech.who)}: “${isolate(event.speech.words)}”` : null;
    case 'unmasked': {
      const opponent = findOpponent(scuffle, event.who);
      return `${isolate(opponent ? seenAs(opponent).name : 'Someone')} is really ${sentence(event.name)}`;
    }
    case 'changed':
      return changeSentence(scuffle, event.change);
  }
}

export function recount(before: Scuffle, events: readonly ScuffleEvent[]): string {
  let scuffle = before;
  const sentences = events.flatMap((event) => {
    const told = sentenceFor(scuffle, event);
    scuffle = apply(scuffle, event);
    return told ?? [];
  });
  return sentences.join(' ');
}

export function logLine({ entry: { command, events }, before, after }: ScuffleMoment): Omit<LogLine, 'step'> | null {
  // A speaker may have come on with these very words.
  const start = command.do === 'speak' ? after : before;
  const text = command.do === 'add-group' ? groupSentence(command.opponents) : recount(start, events);
  const { harmTaken, harmDealt, heat, progress, time, addedHarm } = command.do === 'resolve' ? command.edits : {};
  const override =
    command.do === 'set-gumption' ||
    command.do === 'set-heat' ||
    command.do === 'set-progress' ||
    (harmTaken ?? harmDealt ?? heat ?? progress ?? time ?? addedHarm) !== undefined;
  const by = isAside(command) ? 'referee' : 'crew';
  return text ? { turn: after.round, by, text, override } : null;
}
