import { z } from 'zod';
import { amount, id, name, point, text } from '../schemas';
import * as model from './model';
import { OUTLOOKS, RESPONSES } from './terms';

const harmChange = z
  .object({ harmTaken: z.int().min(-9999).max(9999), harmDealt: z.int().min(-9999).max(9999) })
  .partial();

/** The referee's changes to a proposed outcome. What is left out stays as proposed. */
const edits = z.object({
  /** The result that they were made for: they lapse if a retyped die or a late Knack changes it. Absent, they always hold. */
  madeFor: name.optional(),
  /** Fixed figures, as a case file gives them. */
  harmTaken: amount.optional(),
  harmDealt: amount.optional(),
  /** The referee's own Harm, as a difference, so that gear or a response chosen afterwards still counts. */
  addedHarm: harmChange.optional(),
  heat: model.shift.optional(),
  /** The segments of the goal's clock that it fills. */
  progress: model.segments.optional(),
  /** How far the threats' countdowns drop. */
  time: amount.optional(),
  story: text.optional(),
  /** What the idea that was taken adds. It lasts as long as the story does. */
  storyHarm: harmChange.optional(),
  /** The name under which the Snag or Benefit stays on the scene. */
  tag: name.nullable().optional(),
  /** Two on the TV for the player to choose from. */
  offer: z.tuple([text, text]).nullable().optional(),
});

const resolve = z.object({
  do: z.literal('resolve'),
  hero: id,
  /** Null until the player has chosen, where there is a choice. */
  response: z.enum(RESPONSES).nullable(),
  facing: model.facing,
  steps: z.array(model.step).max(model.MOST_LISTED),
  modifier: model.shift,
  /** What the strike is spent on, if not on Harm. It may be left unsaid. */
  spentOn: name.nullable(),
  /** The goal that the check is for, or that the strike is spent on. */
  goal: id.nullable().optional(),
  edits,
});

const mapChange = z.discriminatedUnion('do', [
  z.object({ do: z.literal('place'), who: id, at: point, size: model.marker.shape.size }),
  /** Every marker is set out afresh. */
  z.object({ do: z.literal('set-map'), map: model.map.nullable() }),
  z.object({ do: z.literal('reveal'), area: model.region }),
  z.object({ do: z.literal('cover'), area: model.region }),
  z.object({ do: z.literal('size-markers'), across: model.markerSize }),
]);

/** Changes to the scene. Each is its own outcome, so it serves as a command and as an event. */
export const change = z.discriminatedUnion('do', [
  z.object({ do: z.literal('add-hero'), hero: model.hero }),
  z.object({ do: z.literal('add-opponent'), opponent: model.opponent }),
  z.object({ do: z.literal('add-threat'), threat: model.threat }),
  z.object({ do: z.literal('add-goal'), goal: model.goal }),
  z.object({ do: z.literal('add-character'), character: model.character }),
  z.object({ do: z.literal('add-tag'), tag: model.tag }),
  z.object({ do: z.literal('edit-hero'), who: id, changes: model.heroSheet.partial() }),
  z.object({ do: z.literal('edit-opponent'), who: id, changes: model.opponentSheet.partial() }),
  z.object({ do: z.literal('edit-threat'), who: id, changes: model.threatSheet.partial() }),
  z.object({ do: z.literal('edit-goal'), who: id, changes: model.goalSheet.partial() }),
  z.object({ do: z.literal('edit-character'), who: id, changes: model.characterSheet.partial() }),
  /** A hero, opponent, character, threat, goal or tag. */
  z.object({ do: z.literal('remove'), who: id }),
  ...mapChange.options,
  z.object({ do: z.literal('set-scene'), changes: model.setting.partial() }),
  z.object({ do: z.literal('set-heat'), heat: model.heat }),
  /** Takes in what has happened to the crew elsewhere in the campaign. Only format 1 made a step of it. */
  z.object({ do: z.literal('catch-up'), heroes: model.scuffle.shape.heroes, heat: model.heat, ladder: model.ladder }),
  z.object({ do: z.literal('set-ending'), ending: name.nullable() }),
]);

const several = <T extends z.ZodType>(item: T) => z.array(item).min(1).max(model.MOST_LISTED);

export const scuffleCommand = z.discriminatedUnion('do', [
  z.object({ do: z.literal('round'), outlook: z.enum(OUTLOOKS) }),
  resolve,
  /** Swaps a waiting hero with the one before. */
  z.object({ do: z.literal('go-earlier'), hero: id }),
  z.object({ do: z.literal('set-gumption'), who: id, gumption: z.int(), reason: name }),
  z.object({ do: z.literal('set-progress'), who: id, filled: z.int() }),
  /** With no speech, nobody is speaking. */
  z.object({ do: z.literal('speak'), speech: model.speech.nullable() }),
  z.object({ do: z.literal('add-group'), opponents: several(model.opponent) }),
  z.object({ do: z.literal('edit-group'), members: several(id), changes: model.opponentSheet.partial() }),
  z.object({ do: z.literal('remove-group'), members: several(id) }),
  z.object({ do: z.literal('unmask'), members: several(id) }),
  ...change.options,
]);

export type ScuffleCommand = z.infer<typeof scuffleCommand>;
export type CommandOf<Name extends ScuffleCommand['do']> = Extract<ScuffleCommand, { do: Name }>;
export type Resolve = z.infer<typeof resolve>;
export type MapChange = z.infer<typeof mapChange>;
export type Edits = z.infer<typeof edits>;
export type Change = z.infer<typeof change>;
