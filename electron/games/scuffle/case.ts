import { z } from 'zod';
import { amount, id, name } from '#shared/schemas';
import type { ScuffleCommand } from '#shared/scuffle/commands';
import { heat, shift, type Scuffle } from '#shared/scuffle/model';
import { EMPTY_SCENE, newHero, newOpponentSheet } from '#shared/scuffle/sheets';
import { OUTLOOKS, RESPONSES, USUAL_LADDER } from '#shared/scuffle/terms';
import { playGiven, type StepReport } from '../../engine/case';
import { rollOf } from './rules/round';
import { scuffleRules } from './rules/rules';
import { startingScuffle } from './rules/start';

// A step's ids and dice are taken as they come: what is wrong with them is for the rules to refuse.
const named = z.string().default('');
const dice = z.array(z.unknown()).default([]);

const step = z.discriminatedUnion('do', [
  z.object({ do: z.literal('round'), outlook: z.enum(OUTLOOKS).nullable().catch(null), dice }),
  z.object({
    do: z.literal('resolve'),
    hero: named,
    // A response that the game lacks is one that no situation allows.
    response: z.enum(RESPONSES).catch('check'),
    opponent: z.string().nullish(),
    shift: shift.default(0),
    modifier: shift.default(0),
    spent: z.boolean().default(false),
    harmTaken: amount.nullish(),
    harmDealt: amount.nullish(),
    dice,
  }),
  z.object({ do: z.literal('set-gumption'), who: named, gumption: z.int(), dice }),
]);

const fighter = z.object({ id, gumption: amount, max: amount.optional(), harm: amount.default(1) });

const scuffleCase = z
  .object({
    heat: heat.default(0),
    heroes: z.array(fighter),
    opponents: z.array(fighter.extend({ traits: z.array(name).default([]) })).default([]),
    steps: z.array(step),
  })
  .superRefine(({ heroes, opponents }, context) => {
    const ids = [...heroes, ...opponents].map((each) => each.id);
    const twice = ids.find((each, index) => ids.indexOf(each) < index);
    if (twice) context.addIssue({ code: 'custom', message: `the id "${twice}" is used twice` });
  });

function positionOf(written: z.infer<typeof scuffleCase>): Scuffle {
  const figures = ({ id: key, gumption, max = gumption, harm }: z.infer<typeof fighter>) => ({
    id: key,
    gumption: Math.min(gumption, max),
    max,
    harm,
  });
  const heroes = written.heroes.map((hero, index) => ({ ...newHero(hero.id, hero.id, index), ...figures(hero) }));
  const opponents = written.opponents.map((each) => ({
    ...newOpponentSheet(each.id, 0, 0, [...new Set(each.traits)]),
    ...figures(each),
  }));
  return startingScuffle({ ...EMPTY_SCENE, opponents }, { heroes, heat: written.heat, ladder: USUAL_LADDER });
}

/** Null for an outlook that the game lacks. */
function commandFor(written: z.infer<typeof step>): ScuffleCommand | null {
  if (written.do === 'round') return written.outlook && { do: 'round', outlook: written.outlook };
  if (written.do === 'set-gumption')
    return { do: 'set-gumption', who: written.who, gumption: written.gumption, reason: '' };
  const { hero, response, opponent, modifier, spent, harmTaken, harmDealt } = written;
  return {
    do: 'resolve',
    hero,
    response,
    facing: typeof opponent === 'string' ? { kind: 'opponent', id: opponent } : null,
    steps: [{ name: 'Referee', shift: written.shift }],
    modifier,
    spentOn: spent ? '' : null,
    edits: { harmTaken: harmTaken ?? undefined, harmDealt: harmDealt ?? undefined },
  };
}

const reportOf = (scuffle: Scuffle): unknown => ({
  round: scuffle.round,
  heat: scuffle.heat,
  waiting: scuffle.waiting,
  heroes: Object.fromEntries(
    scuffle.heroes.map((hero) => [
      hero.id,
      { gumption: hero.gumption, situation: rollOf(scuffle, hero.id)?.situation ?? null },
    ]),
  ),
  opponents: Object.fromEntries(scuffle.opponents.map((each) => [each.id, { gumption: each.gumption }])),
  last: scuffle.last && {
    difficulty: scuffle.last.difficulty,
    success: scuffle.last.success,
    twist: scuffle.last.twist,
  },
});

/** Plays a scuffle case. Throws a ZodError that says what is wrong with it. */
export function playScuffleCase(written: unknown): StepReport[] {
  const parsed = scuffleCase.parse(written);
  let scuffle = positionOf(parsed);
  return parsed.steps.map((given) => {
    const command = commandFor(given);
    if (!command) return { refusal: 'bad-choice', state: reportOf(scuffle) };
    const { state, refusal } = playGiven(scuffleRules, scuffle, command, { dice: given.dice, answers: {} });
    scuffle = state;
    return { refusal: refusal?.code ?? null, state: reportOf(scuffle) };
  });
}
