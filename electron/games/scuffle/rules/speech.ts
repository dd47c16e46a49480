import { invalidInput, type Refusal } from '#shared/game/refusal';
import type { CommandOf } from '#shared/scuffle/commands';
import type { Scuffle } from '#shared/scuffle/model';
import { findCharacter, findSpeaker } from './cast';
import { missing } from './refusals';
import { emit, type Steps } from './steps';

export function checkSpeech(scuffle: Scuffle, { speech }: CommandOf<'speak'>): Refusal[] {
  if (scuffle.mode !== 'scene')
    return [invalidInput('wrong-phase', 'Not a scene', 'Only a scene shows who is speaking.')];
  return speech ? missing(findSpeaker(scuffle, speech.who), speech.who) : [];
}

/** A hidden character comes on by speaking. */
export function* speak(scuffle: Scuffle, { speech }: CommandOf<'speak'>): Steps<Scuffle> {
  if (speech && findCharacter(scuffle, speech.who)?.hidden)
    yield* emit({ is: 'changed', change: { do: 'edit-character', who: speech.who, changes: { hidden: false } } });
  return yield* emit({ is: 'spoke', speech });
}
