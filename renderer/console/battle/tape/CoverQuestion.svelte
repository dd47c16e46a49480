<script lang="ts">
  import BrickWall from '@lucide/svelte/icons/brick-wall';
  import type { Unit } from '#shared/battle/model';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import type { BattleGame } from '../battle-game';

  let { game, target }: { game: BattleGame; target: Unit } = $props();

  const covered = $derived(target.covered === true);
  const toggle = () => game.submit({ do: 'set-cover', unit: target.id, covered: !covered });

  onKey(
    'game',
    keyMap(() => ({ c: toggle })),
  );
</script>

<button class="button" aria-pressed={covered} onclick={toggle}>
  <BrickWall />{covered ? 'The target is in cover' : 'Is the target in cover?'}<kbd>C</kbd>
</button>
