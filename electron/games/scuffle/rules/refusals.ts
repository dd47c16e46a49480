import { invalidInput, type Refusal, type Source } from '#shared/game/refusal';

/** A broken rule, which the referee may allow anyway. */
export const broken = (code: string, source: Source, title: string, text: string, who: string[]): Refusal => ({
  ...invalidInput(code, title, text, who),
  source,
  waivable: true,
});

export const missing = (found: unknown, id: string): Refusal[] =>
  found ? [] : [invalidInput('bad-choice', 'Not in this scuffle', `Nobody and nothing here has the id "${id}".`, [id])];
