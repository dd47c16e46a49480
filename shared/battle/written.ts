// Profiles, terrain and events as people write them, in rule cases and ready-made tables, read into the model's terms.
import { z } from 'zod';
import { parseTrigger } from '../cards';
import { parseDicePair, parseDie } from '../dice';
import type { Proviso } from '../flags';
import { parseBase } from '../geometry/bases';
import { normalDegrees, type Pose } from '../geometry/points';
import { coordinate, flag, name, picture, point, text } from '../schemas';
import { parseEffect, parseRuleEffect } from './effects';
import {
  area,
  length,
  piece,
  specialRule,
  unitType,
  type Area,
  type SpecialRule,
  type CardEvent,
  type Piece,
  type Profile,
  type ScenarioEvent,
  type Wall,
} from './model';
import { FAMILIES, MOST_EFFECTS, SIDES, SILHOUETTES, USUAL_SILHOUETTE } from './terms';
import { USUAL } from './terrain/kinds';
import { parseWhen } from './when-table';

const cell = z.union([text, z.number().transform(String)]);

const readWith = <T>(parse: (written: string) => T | null, expected: string) =>
  cell.transform((written, context): T => {
    const value = parse(written);
    if (value === null) context.addIssue({ code: 'custom', message: `"${written}" is not ${expected}` });
    return value ?? z.NEVER;
  });

const dice = readWith(parseDicePair, 'two dice and a letter, such as 2d6H or d6+d8A');

const trigger = readWith((written) => {
  const cards = parseTrigger(written);
  return cards && { trigger: written, cards };
}, 'a trigger, such as hearts, K, faces or "2C, 2S"');

/** A part that a flag switches is written with one of these. */
export const writtenProviso = z.object({ onlyIf: flag.optional(), unless: flag.optional() });

export function provisoFrom({ onlyIf, unless }: z.infer<typeof writtenProviso>): { proviso?: Proviso } {
  if (onlyIf !== undefined) return { proviso: { is: 'only if', flag: onlyIf } };
  return unless === undefined ? {} : { proviso: { is: 'unless', flag: unless } };
}

export const writtenEvent = z
  .object({ name, cards: trigger, effect: text })
  .transform((event): CardEvent => ({ name: event.name, ...event.cards, effect: parseEffect(event.effect, 'event') }));

export const writtenScenarioEvent = z
  .intersection(writtenEvent, writtenProviso)
  .transform(({ onlyIf, unless, ...event }): ScenarioEvent => ({ ...event, ...provisoFrom({ onlyIf, unless }) }));

export const writtenProfile = z
  .object({
    name,
    type: unitType,
    move: length,
    base: readWith(parseBase, 'a base, such as 4x2, or 3 for a round one'),
    range: length.nullish(),
    vsI: dice,
    vsV: dice,
    vsW: dice,
    recovery: readWith(parseDie, 'a d4, d6, d8, d10, d12 or d20'),
    doubles: text.nullish(),
    event: writtenEvent.nullish(),
    silhouette: z.enum(SILHOUETTES).optional(),
    family: z.enum(FAMILIES).optional(),
    picture: picture.optional(),
    description: text.default(''),
  })
  .transform(({ vsI, vsV, vsW, range, doubles, event, silhouette, ...same }): Profile => ({
    ...same,
    range: range ?? null,
    attack: { I: vsI, V: vsV, W: vsW },
    doubles: doubles?.trim() ? parseEffect(doubles, 'doubles') : null,
    event: event ?? null,
    silhouette: silhouette ?? USUAL_SILHOUETTE[same.type],
  }));

export const writtenTerrain = z.array(piece.partial().required({ kind: true, outline: true })).transform((pieces) =>
  pieces.map((written, index): Piece => ({
    ...USUAL[written.kind],
    objective: false,
    ...written,
    id: `t${index + 1}`,
  })),
);

export const writtenWalls = z
  .array(z.array(point).min(2))
  .transform((walls) => walls.map((points, index): Wall => ({ id: `w${index + 1}`, points, door: null })));

/** An area is known to both sides, and a rule to neither, unless `knownTo` says otherwise. */
export const writtenAreas = z
  .array(area.omit({ id: true }).partial({ knownTo: true }))
  .transform((areas) => areas.map((each, index): Area => ({ id: `a${index + 1}`, knownTo: [...SIDES], ...each })));

export const writtenSpecialRules = z
  .array(
    writtenProviso.extend({
      name,
      when: readWith(parseWhen, 'turn N, enter AREA, destroyed UNIT or by hand'),
      effects: z.array(text.transform(parseRuleEffect)).min(1).max(MOST_EFFECTS),
      once: z.boolean().default(false),
      knownTo: specialRule.shape.knownTo.default([]),
    }),
  )
  .transform((rules) =>
    rules.map(({ onlyIf, unless, ...rule }, index): SpecialRule => ({
      id: `s${index + 1}`,
      ...rule,
      ...provisoFrom({ onlyIf, unless }),
    })),
  );

/** `[x, y]` or `[x, y, degrees]`. */
export const writtenPose = z.tuple([coordinate, coordinate, z.number().optional()]);

export const toPose = ([x, y, degrees]: z.infer<typeof writtenPose>, otherwise = 0): Pose => [
  x,
  y,
  normalDegrees(degrees ?? otherwise),
];
