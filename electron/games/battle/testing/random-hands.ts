import { poseNear } from './random-battles';

export const NOBODY = { id: 'nobody', at: [30, 30, 0] };

/** What the referee might be trying out: a unit that is chosen, dragged, or refused an attack. Any of them may be hidden. */
export function randomHand(pick, { units, side, turn, phase }, chosen) {
  const own = units.filter((unit) => unit.side === side);
  const { id, at } = chosen ?? pick.one(pick.odds(0.8) ? own : units) ?? NOBODY;
  const anyone = () => (pick.one(units) ?? NOBODY).id;
  const waypoints = pick.odds(0.2) ? [poseNear(pick, at, 6)] : [];
  const end = poseNear(pick, at, 20);
  const command =
    phase === 'set-up' ? { do: 'deploy', unit: id, at: end } : { do: 'move', unit: id, path: [...waypoints, end] };
  const attack = { do: 'attack', primary: id, target: anyone(), support: pick.odds(0.3) ? [anyone()] : [] };
  const tried = pick.one([{}, { draft: { from: at, waypoints, command } }, { attack }]);
  return { turn, unit: id, draft: null, attack: null, ...tried };
}
