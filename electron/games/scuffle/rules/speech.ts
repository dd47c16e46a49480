import { invalidInput, type Refusal } from '#shared/game/refusal';
import type { CommandOf } from '#shared/scuffle/commands';
import { isCovered } from '#shared/scuffle/map/cover';
import type { Scuffle } from '#shared/scuffle/model';
import { findCharacter, findHero, findSpeaker } from './cast';
import { setOut } from './map';
import { missing } from './refusals';
import { emit, type Steps } from './steps';

export function checkSpeech(scuffle: Scuffle, { speech }: CommandOf<'speak'>): Refusal[] {
  if (scuffle.mode !== 'scene')
    return [invalidInput('wrong-phase', 'Not a scene', 'Only a scene shows who is speaking.')];
  if (speech && isCovered(scuffle, speech.who) && !findHero(scuffle, speech.who))
    return [invalidInput('bad-choice', 'In a covered room', 'Reveal the room, or move the marker out of it, first.')];
  return speech ? missing(findSpeaker(scuffle, speech.who), speech.who) : [];
}

/** A hidden character comes on by speaking. */
export function* speak(scuffle: Scuffle, { speech }: CommandOf<'speak'>): Steps<Scuffle> {
  if (speech && findCharacter(scuffle, speech.who)?.hidden)
    yield* emit({ is: 'changed', change: { do: 'edit-character', who: speech.who, changes: { hidden: false } } });
  return yield* setOut(scuffle, yield* emit({ is: 'spoke', speech }));
}
