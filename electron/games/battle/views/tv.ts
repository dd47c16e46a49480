import { factionOf, factionsOf, playersNamed, verbFor } from '#shared/battle/factions';
import type { Battle } from '#shared/battle/model';
import { describeResult } from '#shared/battle/result';
import { forEachSide, unitName, type Side } from '#shared/battle/terms';
import { awaitsTerrain, nextPlacing } from '#shared/battle/terrain/placing';
import type { BattlePublicView, Scene } from '#shared/battle/views';
import type { GameMetadata } from '#shared/campaign/model';
import { shownLength } from '#shared/shown-lengths';
import { objectivesOf } from '../rules/objectives';
import { unitOf } from '../rules/units';
import { actionShown } from './action';
import { aliasedAction, aliasedRoll, aliasedScene, aliasOf } from './aliases';
import { bulletinOf } from './bulletin';
import { cardShown } from './card';
import { factsOf } from './facts';
import { eventsOf, sinceLastAction, type KnownBattle, type BattleMoment } from './history';
import { promptOf } from './prompt';
import { reasonShown } from './reason';
import { becameCrippled, rollShown } from './roll';
import { scarredScene } from './scars';

type Headline = BattlePublicView['headline'];

const sidePart = (battle: Battle, side: Side) => ({ text: factionOf(battle, side).name, side });

function unitPart(battle: Battle, id: string): Headline[number] {
  const unit = unitOf(battle, id);
  return { text: unitName(unit), side: unit.side };
}

/** With `afterBlow`, a card that does nothing notable leaves the headline to the attack or the loss before it. */
function headlineOf(
  { entry: { command, events }, before, after, veiled }: BattleMoment,
  afterBlow: boolean,
): Headline | null {
  const player = sidePart(before, before.side);
  const [lost, ...others] = eventsOf(events, 'destroyed');
  if (lost && others.length > 0) return [player, { text: `lost ${others.length + 1} units` }];
  if (lost) return [unitPart(before, lost.unit), { text: 'destroyed' }];
  const [found, ...more] = eventsOf(events, 'unit-revealed');
  if (found && command.do !== 'attack' && command.do !== 'draw') {
    const who = [unitPart(before, found.unit), ...(more.length > 0 ? [{ text: `and ${more.length} more` }] : [])];
    if (command.do === 'move') return [unitPart(before, command.unit), { text: 'ran into' }, ...who];
    return [...who, { text: eventsOf(events, 'exited').length > 0 ? 'broke through' : 'revealed' }];
  }
  const [gone] = eventsOf(events, 'exited');
  if (veiled && gone) return [unitPart(before, gone.unit), { text: 'broke through' }];
  const [sighted, ...also] = eventsOf(events, 'sighted').flatMap(({ changes }) =>
    changes.filter(({ sighting }) => sighting?.inSight),
  );
  if (sighted && command.do !== 'attack' && before.turn > 0)
    return [unitPart(before, sighted.unit), { text: also.length > 0 ? `and ${also.length} more sighted` : 'sighted' }];
  if (veiled && command.do === 'pass') return [player, { text: 'acted' }];
  switch (command.do) {
    case 'draw':
      return afterBlow ? null : [player, { text: 'to act' }];
    case 'move':
    case 'tape-move': {
      const [moved] = eventsOf(events, 'moved');
      const left = eventsOf(events, 'exited').length > 0;
      return [
        unitPart(before, command.unit),
        { text: left ? 'broke through' : moved ? `moved ${shownLength(moved.length)}` : 'moved' },
      ];
    }
    case 'attack': {
      const text = becameCrippled(command.target, before, after) ? 'crippled' : 'hit';
      return [unitPart(before, command.primary), { text }, unitPart(before, command.target)];
    }
    case 'clear-yellow':
      return [player, { text: 'cleared all yellow tokens' }];
    case 'clear-red':
      return [unitPart(before, command.unit), { text: 'lost the red token' }];
    case 'pass':
      return [player, { text: 'passed' }];
    case 'set-turn':
      return [sidePart(before, command.side), { text: 'to play' }];
    default:
      return null;
  }
}

function headline(known: KnownBattle): Headline {
  const { state: battle, underWay } = known;
  if (battle.result) return [{ text: battle.rules.name }];
  const placing = nextPlacing(battle);
  if (placing)
    return [
      sidePart(battle, placing.side),
      { text: `${verbFor(factionOf(battle, placing.side), 'places')} terrain: ${placing.piece} of ${placing.of}` },
    ];
  if (awaitsTerrain(battle)) return [{ text: 'Set out the terrain' }];
  if (battle.turn === 0) return [{ text: battle.phase === 'set-up' ? 'Deploy your forces' : 'Who goes first?' }];
  if (underWay?.command.do === 'attack') {
    return [unitPart(battle, underWay.command.primary), { text: 'against' }, unitPart(battle, underWay.command.target)];
  }
  const drawing = underWay?.command.do === 'draw' && underWay.events.length > 0;
  const played = drawing ? [] : sinceLastAction(known).filter(({ after }) => after.turn > 0);
  const afterBlow = played.some(
    ({ entry }) => entry.command.do === 'attack' || eventsOf(entry.events, 'destroyed').length > 0,
  );
  return (
    played.map((moment) => headlineOf(moment, afterBlow)).find((parts) => parts !== null) ?? [
      sidePart(battle, battle.side),
      { text: drawing ? 'drew an event' : 'to draw' },
    ]
  );
}

/** In the order of the figures, which says nothing of who was revealed first. */
const factsIn = (battle: Battle, { figures }: Scene): BattlePublicView['facts'] =>
  Object.fromEntries(figures.map(({ id }) => [aliasOf(battle, id), factsOf(battle, unitOf(battle, id))]));

/** What the TV draws. A side that the computer plays is called that, unless it has a name. */
export function tvView(
  known: KnownBattle,
  { title, computer }: Pick<GameMetadata, 'title' | 'computer'>,
): BattlePublicView {
  const { state: battle } = known;
  const score = known.score();
  const scene = scarredScene(battle, known.back());
  const playerOf = (side: Side): string =>
    playersNamed(battle.players[side]) || (computer?.levels[side] ? 'Computer' : '');
  return {
    kind: 'battle',
    title,
    scene: aliasedScene(battle, scene),
    sides: forEachSide((side) => ({ player: playerOf(side), progress: score[side] })),
    turn: battle.turn,
    side: battle.side,
    phase: battle.phase,
    ...(battle.acted && { acted: battle.acted }),
    headline: headline(known),
    prompt: promptOf(known),
    facts: factsIn(battle, scene),
    card: cardShown(known),
    roll: aliasedRoll(battle, rollShown(known)),
    action: aliasedAction(battle, actionShown(known)),
    reason: reasonShown(known),
    ...bulletinOf(known),
    result: battle.result && {
      outcome: battle.result.outcome,
      reason: describeResult(battle.result, factionsOf(battle)),
    },
    ...(known.hindsight && { hindsight: known.hindsight() }),
    ...(battle.tape && { tape: { objectives: objectivesOf(battle) } }),
  };
}
