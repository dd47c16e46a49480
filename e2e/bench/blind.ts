import { clicksInTurn } from './action';
import { dragOn } from './drag';
import { nothingElse } from './driving/open-battle';
import { crowdedBattle, doubleBlind, usualBattle } from './games/battles';

export async function* blind() {
  for (const [table, battle] of Object.entries({ 'usual table': usualBattle(), '120 units': crowdedBattle() })) {
    yield* clicksInTurn(table, doubleBlind(battle));
    yield* dragOn(table, doubleBlind(battle), nothingElse);
  }
}
