// What the players know of a scuffle's state and events. No hero knows more than the others.
import type { ScuffleEvent } from '#shared/scuffle/events';
import { seenAs } from '#shared/scuffle/groups';
import { isOutOfSight } from '#shared/scuffle/map/cover';
import type { Alias, Character, Goal, Opponent, Scuffle, Threat, Turn } from '#shared/scuffle/model';
import { harmOf } from '#shared/scuffle/sheets';
import type { SecrecyById } from '../../../engine/secrets';
import { apply } from '../rules/apply';
import { visibleOpponents, visibleThreats } from '../rules/cast';
import { hidingChange, membersOf, secrecyOf } from './secrets';

/** Whether a Snag's or Benefit's words name one who has been hidden since, or give a true name. They are then left out whole. */
export type NamesSecret = (words: string) => boolean;

/** The scuffle at an earlier step, with whoever is more secret now made as secret. */
export const asSecretAsNow = (scuffle: Scuffle, secrecy: SecrecyById): Scuffle =>
  membersOf(scuffle)
    .filter((member) => secrecy(member.id) > secrecyOf(member))
    .reduce(
      (state, member) => apply(state, { is: 'changed', change: hidingChange(member, secrecy(member.id)) }),
      scuffle,
    );

/** The scuffle at an earlier step, with whoever is in disguise now in the same disguise. */
export const asDisguisedAsNow = (
  scuffle: Scuffle,
  secrecy: SecrecyById,
  aliasOf: (one: Opponent) => Alias,
): Scuffle => ({
  ...scuffle,
  opponents: scuffle.opponents.map((each) => (secrecy(each.id) > 0 ? { ...each, alias: aliasOf(each) } : each)),
});

const isSeen = (scuffle: Scuffle, id: string | undefined): boolean =>
  [...scuffle.opponents, ...scuffle.characters].some((each) => each.id === id && !isOutOfSight(scuffle, each)) ||
  [...scuffle.threats, ...scuffle.goals].some((each) => each.id === id && !each.hidden);

const isHeard = (scuffle: Scuffle, id: string): boolean =>
  isSeen(scuffle, id) || scuffle.heroes.some((hero) => hero.id === id);

const knownSpeech = (scuffle: Scuffle, speech: Scuffle['speaking'], namesSecret: NamesSecret): Scuffle['speaking'] =>
  speech && isHeard(scuffle, speech.who)
    ? { who: speech.who, words: namesSecret(speech.words) ? '' : speech.words }
    : null;

function knownTurn(scuffle: Scuffle, turn: Turn, namesSecret: NamesSecret): Turn {
  const { hero, response, difficulty, needed, d20, d6, modifier, success, twist, harmTaken, spentOn, story } = turn;
  const facing = isSeen(scuffle, turn.facing?.id) ? turn.facing : null;
  return {
    ...{ hero, response, facing, difficulty, needed, d20, d6, modifier, success, twist, harmTaken },
    spentOn: spentOn && namesSecret(spentOn) ? '' : spentOn,
    story: namesSecret(story) ? '' : story,
    steps: [],
    harmDealt: facing ? turn.harmDealt : 0,
    ...(isSeen(scuffle, turn.towards?.goal) && { towards: turn.towards }),
  };
}

/** One who is shown by name alone keeps only whether it is Taken Out. One in disguise keeps no traits, which may tell. */
function knownOpponent(opponent: Opponent): Opponent {
  const { id, shown, alias, traits, harm, max, gumption } = opponent;
  const { name, portrait } = seenAs(opponent);
  const figures =
    shown === 'figures'
      ? { ...(alias ? { traits: [], harm: harmOf(opponent) } : { traits, harm }), max, gumption }
      : { traits: [], harm: 0, max: 1, gumption: Math.min(1, gumption) };
  return { id, name, portrait, shown, note: '', ...figures };
}

const knownThreat = ({ id, name, countdown }: Threat): Threat => ({ id, name, countdown, note: '', hidden: false });

const knownGoal = ({ id, name, size, filled }: Goal): Goal => ({ id, name, size, filled, note: '', hidden: false });

const knownCharacter = ({ id, name, portrait }: Character): Character => ({
  id,
  name,
  portrait,
  note: '',
  lines: [],
  hidden: false,
});

/** Every field is named, so that a new one does not compile until it is decided. */
export function knownState(scuffle: Scuffle, namesSecret: NamesSecret): Scuffle {
  const { mode, carries, backdrop, board, ladder, heat, heroes, round, outlook, inRound, rolls, waiting, ending } =
    scuffle;
  return {
    ...{ mode, carries, backdrop, board, ladder, heat, heroes, round, outlook, inRound, rolls, waiting, ending },
    note: '',
    // `withKnownMap` adds it, to the one state that is shown.
    map: null,
    opponents: visibleOpponents(scuffle).map(knownOpponent),
    threats: visibleThreats(scuffle).map(knownThreat),
    goals: scuffle.goals.filter(({ hidden }) => !hidden).map(knownGoal),
    characters: scuffle.characters.filter((each) => !isOutOfSight(scuffle, each)).map(knownCharacter),
    speaking: knownSpeech(scuffle, scuffle.speaking, namesSecret),
    tags: scuffle.tags.filter(({ name }) => !namesSecret(name)),
    markers: scuffle.markers.filter(({ id }) => isSeen(scuffle, id) || heroes.some((hero) => hero.id === id)),
    turns: scuffle.turns.map((turn) => knownTurn(scuffle, turn, namesSecret)),
    last: scuffle.last && knownTurn(scuffle, scuffle.last, namesSecret),
  } satisfies Record<keyof Scuffle, unknown>;
}

/** `scuffle` is as it stood before the event's step, and `after` after it. What is not listed here is left out. */
export function knownEvent(
  scuffle: Scuffle,
  after: Scuffle,
  event: ScuffleEvent,
  namesSecret: NamesSecret,
): ScuffleEvent | null {
  switch (event.is) {
    case 'round-began':
      return event;
    case 'turn-taken':
      return { ...event, turn: knownTurn(scuffle, event.turn, namesSecret) };
    case 'gumption-set': {
      const counted = [...scuffle.heroes, ...visibleOpponents(scuffle).filter(({ shown }) => shown === 'figures')];
      return counted.some(({ id }) => id === event.who) ? { ...event, reason: '' } : null;
    }
    case 'counted-down':
      return isSeen(scuffle, event.threat) ? event : null;
    case 'progressed':
      return isSeen(scuffle, event.goal) ? event : null;
    case 'spoke': {
      const speech = knownSpeech(after, event.speech, namesSecret);
      return speech || !event.speech ? { is: 'spoke', speech } : null;
    }
    case 'unmasked':
      return visibleOpponents(after).some(({ id, alias }) => id === event.who && !alias) ? event : null;
    case 'changed':
      if (event.change.do === 'add-tag') return namesSecret(event.change.tag.name) ? null : event;
      return ['add-hero', 'set-heat', 'set-ending'].includes(event.change.do) ? event : null;
    default:
      return null;
  }
}
