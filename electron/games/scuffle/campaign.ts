// What a scuffle takes from the campaign's crew and Heat, and what its steps do to them.
import type { Difference } from '#shared/campaign/ledger';
import { isSame } from '#shared/same';
import type { ScuffleCommand } from '#shared/scuffle/commands';
import type { ScuffleEvent } from '#shared/scuffle/events';
import { MOST_LISTED, type Scuffle } from '#shared/scuffle/model';
import { heroDifferences, sheetOf } from '../../campaign/heroes';
import { run } from '../../engine/run';
import type { CampaignContext, CampaignLink } from '../kind';
import { findHero } from './rules/cast';
import { scuffleRules } from './rules/rules';

/** An ended scuffle keeps the Heat of the mission in which it was played, and so do an earlier mission's checks. */
function ownMission({ mode, ending }: Scuffle, { began, played, missionBegan }: CampaignContext): number | undefined {
  if (mode === 'checks') return began < missionBegan ? began : undefined;
  return ending === null ? undefined : played;
}

/** A scuffle that has ended is a record, and stays as it was. */
function catchUp(scuffle: Scuffle, campaign: CampaignContext): ScuffleEvent[] {
  if (!scuffle.carries || scuffle.ending !== null) return [];
  const { crew, ladder } = campaign.party;
  const known = scuffle.heroes.map((hero) => {
    const member = crew.find(({ id }) => id === hero.id);
    return { ...(member ?? hero), present: member !== undefined && hero.present };
  });
  // Anyone in the crew can make a check, but a scuffle's cast is the referee's choice.
  const newcomers = scuffle.mode === 'checks' ? crew.filter(({ id }) => !known.some((hero) => hero.id === id)) : [];
  const heroes = [...known, ...newcomers.map((hero) => ({ ...hero, present: true }))].slice(0, MOST_LISTED);
  const { heat } = ownMission(scuffle, campaign) === undefined ? campaign.party : scuffle;
  if (isSame([heroes, heat, ladder], [scuffle.heroes, scuffle.heat, scuffle.ladder])) return [];
  return run(scuffleRules, scuffle, { do: 'catch-up', heroes, heat, ladder }, () => ({})).events;
}

export const scuffleLink: CampaignLink<Scuffle, ScuffleCommand, ScuffleEvent> = {
  catchUp,
  differences({ entry, before, after }, campaign) {
    if (!before.carries || entry.command.do === 'catch-up') return [];
    const differences = after.heroes.flatMap((hero): Difference[] => {
      const was = findHero(before, hero.id);
      if (was) return heroDifferences(was, hero);
      // A hero who is made up on the spot joins the crew. One who leaves a scuffle stays in it.
      const isNew = hero.present && !campaign.party.crew.some(({ id }) => id === hero.id);
      return isNew ? [{ is: 'hero-joined', hero: sheetOf(hero) }] : [];
    });
    const [by, missionAt] = [after.heat - before.heat, ownMission(before, campaign)];
    if (by !== 0) differences.push({ is: 'heat-changed', by, ...(missionAt !== undefined && { missionAt }) });
    return differences;
  },
  ending: ({ ending }) => ending,
  party: ({ carries, heroes, heat, ladder }) => (carries ? { heroes, heat, ladder } : null),
  isCatchUp: (command) => command.do === 'catch-up',
};
