import { z } from 'zod';
import { fileId } from '#shared/campaign/model';
import type { Shot } from '#shared/projector';
import { box, flat, preferences } from '#shared/tv/settings';

/** A display's id may change between runs, so its label and its size in real pixels are kept too. */
const display = z.object({ id: z.number(), label: z.string(), width: z.number(), height: z.number() });
export type KnownDisplay = z.infer<typeof display>;

/** Only the outline is checked: a view that the projector cannot draw gives the title card. */
const outline = z.object({
  view: z.looseObject({ kind: z.string() }),
  focus: box.nullable(),
  overlay: z.array(z.looseObject({})),
});

export const tvMemory = z.object({
  display: z
    .union([display, z.literal('window')])
    .nullable()
    .default(null),
  preferences: preferences.prefault({ framing: 'table', margin: 0, textSize: 'medium', reducedMotion: false }),
  flats: z.array(z.object({ display, flat })).default([]),
  blackout: z.boolean().default(false),
  /** The TV does not follow the referee's hand. */
  privateHand: z.boolean().default(false),
  /** It shows each side its own view in turn, where they have their own. */
  takesTurns: z.boolean().default(false),
  /** With the campaign that its pictures are in. */
  frozen: z
    .object({ shot: z.custom<Shot>((shot) => outline.safeParse(shot).success), campaign: fileId.nullable() })
    .nullable()
    .default(null),
});
type Values = z.infer<typeof tvMemory>;

/** What the TV remembers between runs. */
export interface TvMemory {
  readonly values: Values;
  change: (changes: Partial<Values>) => void;
}

export function unsavedMemory(): TvMemory {
  const values = tvMemory.parse({});
  return { values, change: (changes) => void Object.assign(values, changes) };
}
