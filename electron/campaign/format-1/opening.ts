// Where the ledger of a format-1 campaign begins: at its stored totals, put right for the old steps that have been
// undone or redone since. All that dates a mission or a rest is the line that format 1 wrote about it.
import type { Format1Campaign } from '#shared/campaign/format-1';
import type { Difference, StepEntry } from '#shared/campaign/ledger';
import type { GameSummary } from '#shared/campaign/model';
import { orderAt } from '#shared/campaign/order';
import type { Hero } from '#shared/scuffle/model';
import { isolate } from '#shared/words';
import { crewAsIn } from '../heroes';
import { applyEntry, BLANK_STATE, type CampaignState } from '../state';

type Lines = Format1Campaign['party']['history'];

const NEW_MISSION = /^New mission(: .*)?\. Heat \d+ → 0(, and the crew is restored)?\.$/s;
const RESTORED = /^(Everyone’s Gumption was restored|New mission.* → 0, and the crew is restored)\.$/s;
const EXAMPLE_CREW = ['quinn', 'sandy', 'jimmy'];

function lastTold(lines: Lines, pattern: RegExp): number {
  const line = lines.findLast(({ text }) => pattern.test(text));
  return line ? orderAt(line.at) : 0;
}

const concerns = (difference: Difference, who: string): boolean =>
  (difference.is === 'hero-joined' && difference.hero.id === who) ||
  (difference.is === 'hero-changed' && difference.who === who);

/** Whether a step made a hero up, and did not just bring them in from the crew. In doubt, the hero stays. */
function madeUp({ id, name }: Hero, entry: StepEntry, all: readonly StepEntry[], lines: Lines): boolean {
  const mayBeFromHome = lines.some(({ text }) => text === `${isolate(name)} joined.` || text.includes('name changed'));
  const first = all.find(({ differences }) => differences.some((difference) => concerns(difference, id)));
  return first === entry && !mayBeFromHome && !EXAMPLE_CREW.includes(id);
}

function opposite(entry: StepEntry, all: readonly StepEntry[], lines: Lines): Difference[] {
  return entry.differences.flatMap((difference): Difference[] => {
    switch (difference.is) {
      case 'hero-joined':
        return madeUp(difference.hero, entry, all, lines) ? [{ is: 'hero-left', who: difference.hero.id }] : [];
      case 'hero-changed': {
        // The crew has got that Gumption back already.
        const rested = entry.order < lastTold(lines, RESTORED) ? { gumption: 0 } : {};
        return [{ ...difference, from: { ...difference.to, ...rested }, to: { ...difference.from, ...rested } }];
      }
      case 'heat-changed':
        return [{ ...difference, by: -difference.by }];
      default:
        return [];
    }
  });
}

export function openingOf(campaign: Format1Campaign | undefined, games: readonly GameSummary[]): CampaignState {
  if (!campaign) return BLANK_STATE;
  const { crew, heat, ladder, mission, history: lines } = campaign.party;
  const held = games.find(({ id }) => id === campaign.holder)?.format1?.party;
  const totals: CampaignState = {
    ...BLANK_STATE,
    crew: held ? crewAsIn(crew, held) : crew,
    heat: held?.heat ?? heat,
    ladder,
    missions: [{ began: lastTold(lines, NEW_MISSION), name: mission }],
  };

  const steps = games
    .flatMap(({ format1, cursor }) =>
      (format1?.entries ?? []).map((entry) => ({
        entry,
        wasPlayed: entry.step <= (format1?.cursor ?? 0),
        isPlayed: entry.step <= Math.min(cursor, format1?.intact ?? 0),
      })),
    )
    .sort((a, b) => a.entry.order - b.entry.order);
  const all = steps.map(({ entry }) => entry);
  const undone = steps.filter(({ wasPlayed, isPlayed }) => wasPlayed && !isPlayed).reverse();
  const redone = steps.filter(({ wasPlayed, isPlayed }) => isPlayed && !wasPlayed);
  return [
    ...undone.map(({ entry }) => ({ ...entry, differences: opposite(entry, all, lines) })),
    ...redone.map(({ entry }) => entry),
  ]
    .map(({ order, differences }) => ({
      order,
      differences: differences.map((each) => (each.is === 'heat-changed' ? { ...each, missionAt: order } : each)),
    }))
    .reduce(applyEntry, totals);
}
