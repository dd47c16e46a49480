<script lang="ts">
  import TokenIcon from '../../../ui/TokenIcon.svelte';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import { declaredAttack, onTableIn, type BattleGame } from '../battle-game';
  import type { Toolbox } from '../tools/toolbox.svelte';

  let { game, tools }: { game: BattleGame; tools: Toolbox } = $props();

  const { view } = $derived(game.now);
  const doing = $derived(tools.move.lifted ? 'move' : declaredAttack(game) ? 'attack' : tools.select.aim);
  const stunned = $derived(onTableIn(view).some(({ side, red }) => red && side === view.battle.side));

  function aimAt(aim: 'move' | 'attack'): void {
    tools.pick('select');
    tools.select.aim = aim;
    if (aim === 'move' && declaredAttack(game)) void game.act({ do: 'cancel' });
  }

  const clearYellow = () => game.submit({ do: 'clear-yellow' });
  const clearRed = () => tools.select.clearRed();
  const pass = () => game.submit({ do: 'pass' });

  onKey(
    'game',
    keyMap(() => (tools.move.draft ? {} : { y: clearYellow, r: clearRed, p: pass })),
  );
</script>

<div class="segments" role="group" aria-label="Actions">
  <button class="button" aria-pressed={doing === 'move'} onclick={() => aimAt('move')}>Move</button>
  <button class="button" aria-pressed={doing === 'attack'} onclick={() => aimAt('attack')}>Attack</button>
  <button class="button" aria-label="Clear all yellow tokens" title="Clear all yellow tokens (Y)" onclick={clearYellow}>
    <TokenIcon token="yellow" />Clear all
  </button>
  <button
    class="button"
    aria-label="Clear one red token"
    title="Clear one red token (R)"
    aria-pressed={doing === 'clear-red'}
    disabled={!stunned}
    onclick={clearRed}
  >
    <TokenIcon token="red" />Clear one
  </button>
  <button class="button" title="Pass (P)" onclick={pass}>Pass</button>
</div>

<style>
  .segments {
    flex: none;
    font-size: 0.95em;
  }
  .segments > .button {
    gap: 0.3em;
    padding: 0 0.3em;
  }
</style>
