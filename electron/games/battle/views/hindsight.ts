import type { Battle } from '#shared/battle/model';
import { isSecretFrom } from '#shared/battle/secrets';
import { forEachSide } from '#shared/battle/terms';
import type { Hindsight } from '#shared/battle/views';
import type { Viewer } from '#shared/game/viewer';
import type { SecrecyById } from '../../../engine/secrets';
import { battleKnownTo } from '../rules/hidden';
import { aliasedScene } from './aliases';
import { sceneOf } from './scene';

/** Once the battle is over, all may see what the fog hid. A unit that the referee has hidden stays secret. */
export function hindsightOn(viewer: Viewer, battle: Battle, secrecy: SecrecyById): Hindsight {
  const withheld = battle.units.filter((unit) => secrecy(unit.id) > 0 || isSecretFrom(viewer, unit));
  const sceneIn = (known: Battle) => aliasedScene(known, sceneOf(known));
  const clear = { ...battle, options: { ...battle.options, doubleBlind: false } };
  return {
    truth: sceneIn(battleKnownTo(viewer, clear, withheld)),
    ...forEachSide((side) => sceneIn(battleKnownTo({ is: 'side', side }, battle, withheld))),
  };
}
