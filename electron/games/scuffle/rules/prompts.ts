import { LONGEST_NAME } from '#shared/names';
import type { Resolve } from '#shared/scuffle/commands';
import { seenAs } from '#shared/scuffle/groups';
import type { Scuffle } from '#shared/scuffle/model';
import { heatTier, type Twist } from '#shared/scuffle/terms';
import type { TwistPrompt } from '#shared/scuffle/views';
import { nameOf, visibleOpponents, visibleThreats } from './cast';
import { PROMPTS } from '../content/prompts';

const OFFERED = 3;

/**
 * Three ideas: about an opponent, about a threat and about neither, as far as the scene has them. They name only what
 * the players can see, since they may be put on the TV. `turn` varies them from one turn to the next. An opponent
 * whom the roll's `harmDealt` takes out is in none of them.
 */
export function promptsFor(
  scuffle: Scuffle,
  { hero, facing }: Resolve,
  twist: Twist,
  harmDealt: number,
  turn: number,
): TwistPrompt[] {
  const pick = <T extends { id: string }>(items: readonly T[]): T | undefined =>
    items.find(({ id }) => id === facing?.id) ?? items[turn % items.length];
  const opponent = pick(
    visibleOpponents(scuffle).filter(({ id, gumption }) => gumption > (id === facing?.id ? harmDealt : 0)),
  );
  const names = {
    hero: nameOf(scuffle, hero),
    opponent: opponent && seenAs(opponent).name,
    threat: pick(visibleThreats(scuffle))?.name,
  };
  const fill = (template: string): string =>
    template.replace(/\{(\w+)\}/g, (_, word: keyof typeof names) => names[word] ?? '');

  // Extra Harm can be dealt only to the opponent who is faced.
  const ideas = PROMPTS[twist][heatTier(scuffle.heat)].filter((idea) => !idea.harmDealt || opponent?.id === facing?.id);
  const rotated = (keep: (story: string) => boolean): TwistPrompt[] => {
    const kept = ideas.filter(({ story }) => keep(story));
    return [...kept.slice(turn % kept.length), ...kept.slice(0, turn % kept.length)];
  };
  const about = (['opponent', 'threat'] as const).flatMap((word) =>
    names[word] === undefined ? [] : rotated((story) => story.includes(`{${word}}`)).slice(0, 1),
  );
  return [...about, ...rotated((story) => !/\{(opponent|threat)\}/.test(story))]
    .slice(0, OFFERED)
    .map((prompt) => ({ ...prompt, story: fill(prompt.story), tag: fill(prompt.tag).slice(0, LONGEST_NAME) }));
}
