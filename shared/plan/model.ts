// A campaign's plan: what the referee has prepared. What has come of it is in the ledger.
import { z } from 'zod';
import { scenario } from '../battle/model';
import { LOOKS } from '../battle/terms';
import { flag, flagChange, id, name, picture, text } from '../schemas';
import { scene } from '../scuffle/model';
import { LANDMARKS, MOST_IN_A_PLACE, MOST_PLACES } from './terms';

const few = <T extends z.ZodType>(item: T) => z.array(item).max(MOST_IN_A_PLACE);
const share = z.number().min(0).max(1);
const seed = z.int().min(0);

const planMap = z.discriminatedUnion('is', [
  z.object({ is: z.literal('world'), look: z.enum(LOOKS), seed }),
  z.object({ is: z.literal('stars'), seed }),
  z.object({ is: z.literal('picture'), picture }),
]);

/** The plan has its own copy, so it is whole without the library. `kind` is the game's name in the registry. */
const preparedGame = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('battle'), prepared: scenario }),
  z.object({ kind: z.literal('scuffle'), prepared: scene }),
]);

const outcome = z.object({
  id,
  /** What the map says once it has happened. */
  label: name,
  /** The ending after which it is proposed: a battle's winner or "draw", or a scuffle's words. */
  after: name.optional(),
  flags: few(flagChange),
  /** The places that it opens. These are the map's paths. */
  opens: z.array(id).max(MOST_PLACES),
});

const place = z.object({
  id: id.max(100),
  name,
  /** As shares of the map's width and height. */
  at: z.tuple([share, share]),
  landmark: z.enum(LANDMARKS).optional(),
  /** How it stands until an outcome opens it. The players know of a `rumoured` place, but cannot go there yet. */
  begins: z.enum(['open', 'rumoured', 'secret']),
  notes: text,
  game: preparedGame.nullable(),
  outcomes: few(outcome),
  /** What the TV says before its game: "Because `flag`, `text`". */
  owes: few(z.object({ flag, text: name })),
});

export const plan = z.object({
  map: planMap,
  places: z
    .array(place)
    .max(MOST_PLACES)
    .refine((places) => new Set(places.map((each) => each.id)).size === places.length, 'two places have one id'),
  /** The TV never mentions these. */
  secretFlags: z.array(flag).max(1000),
});

export type Plan = z.infer<typeof plan>;
export type PlanMap = z.infer<typeof planMap>;
export type Place = z.infer<typeof place>;
export type PlaceOutcome = z.infer<typeof outcome>;
export type PreparedGame = z.infer<typeof preparedGame>;
