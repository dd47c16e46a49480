import { factionsOf, withSideNames } from '#shared/battle/factions';
import type { Battle, Profile } from '#shared/battle/model';
import type { SideLogLine, SideView } from '#shared/battle/side-play';
import type { Side } from '#shared/battle/terms';
import type { GameMetadata } from '#shared/campaign/model';
import { shownUnit } from '#shared/shown-lengths';
import { logPage } from '../../../engine/play-view';
import { planOf } from '../views/briefing';
import type { KnownBattle } from '../views/history';
import { logLine } from '../views/log';
import { markerIdOf } from '../views/scene';
import { tvView } from '../views/tv';
import { askShown } from './asks';
import { doorsWithinReach } from './doors';
import { aliasedBattle } from './side-battle';

const LATEST_LINES = 4;

/** With no steps, whose gaps would count the secret ones. */
export const sideLog = (known: KnownBattle, most: number): SideLogLine[] =>
  logPage(known, logLine, undefined, most).lines.map(({ turn, by, text }) => ({ turn, by, text }));

export const mayAct = ({ state, underWay }: KnownBattle, side: Side): boolean =>
  state.side === side && state.phase === 'action' && !state.result && !underWay;

/** Each profile once, however many units have it. */
function troopsIn({ units, belief }: Battle): Pick<SideView, 'troops' | 'troopOf'> {
  const markers = belief?.remembered.map((unit) => ({ ...unit, id: markerIdOf(unit) })) ?? [];
  const troops: Profile[] = [];
  const places = new Map<string, number>();
  const placeOf = (profile: Profile): number => {
    const text = JSON.stringify(profile);
    const place = places.get(text) ?? troops.push(profile) - 1;
    places.set(text, place);
    return place;
  };
  return {
    troopOf: Object.fromEntries([...units, ...markers].map(({ id, profile }) => [id, placeOf(profile)])),
    troops,
  };
}

/** What a side's own device draws. */
export function sideView(known: KnownBattle, own: Side, metadata: Pick<GameMetadata, 'title' | 'computer'>): SideView {
  const { state: battle } = known;
  const shown = tvView(known, metadata);
  const { scene, hasMap, ...plan } = planOf(shown, battle);
  const isSetUp = battle.phase === 'set-up';
  return {
    kind: 'battle',
    own,
    shown,
    inches: shownUnit() === 'in',
    ask: askShown(known, own),
    mayAct: mayAct(known, own),
    mayLeave: battle.rules.sides[own].exits.length > 0,
    ready: isSetUp ? (battle.ready ?? []) : [],
    doors: isSetUp ? [] : doorsWithinReach(battle, own).map(({ id }) => id),
    ...troopsIn(aliasedBattle(battle)),
    briefing: { ...plan, text: withSideNames(battle.rules.briefing, factionsOf(battle)) },
    log: sideLog(known, LATEST_LINES),
  };
}
