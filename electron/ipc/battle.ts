import type { Battle } from '#shared/battle/model';
import type { Handlers, RequestName } from '#shared/ipc';
import type { Desk } from '../desk/desk';
import { startingBattle, TABLE_NAMES } from '../rules/battle/content/catalogue';
import { battleKind } from '../rules/battle/kind';
import { previewMove, sightLine } from '../rules/battle/previews';
import { reachOf } from '../rules/battle/reach';
import { unitOf } from '../rules/battle/units';
import { sceneOf } from '../rules/battle/views/scene';
import { Playable } from '../rules/playable';

export function battleHandlers(desk: Desk): Pick<Handlers, Extract<RequestName, `battle.${string}`>> {
  const battle = (): Battle => {
    const { playable } = desk;
    if (playable.name !== 'battle') throw new Error('No battle is open.');
    return playable.game.state;
  };
  return {
    'battle.tables': () =>
      TABLE_NAMES.map((name) => {
        const ready = startingBattle({ table: name, ready: true });
        return { name, scenario: ready.scenario, scene: sceneOf(ready) };
      }),
    'battle.create'(choices) {
      return desk.startGame(
        choices.title.trim() || choices.table,
        Playable.start(battleKind, startingBattle(choices)),
        { unseen: choices.unseen ?? false },
      );
    },
    'battle.preview': ({ command }) => previewMove(battle(), command),
    'battle.reach': ({ unit, waypoints, degrees, sector }) =>
      reachOf(battle(), unitOf(battle(), unit), waypoints, degrees, sector),
    'battle.sight': ({ from, to }) => to.map((point) => sightLine(battle(), from, point)),
  };
}
