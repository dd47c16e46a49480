<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { DiceEntry } from '../../game/dice-entry.svelte';
  import { onKey } from '../../shell/keys.svelte';
  import type { TurnDraft } from './turn-draft';

  let { name, entry, draft }: { name: string; entry: DiceEntry; draft: TurnDraft } = $props();

  /** Dice may land before the player has said what they do. They are kept, and the response can still change. */
  function roll(key: string): boolean {
    if (!/^(\d|space)$/.test(key)) return false;
    draft.respondThen('defend', () => entry.key(key));
    return true;
  }

  onKey('game', roll);
</script>

<p class="muted">
  What does {name} do? <kbd>D</kbd>, <kbd>C</kbd> or <kbd>B</kbd>. Dice that come first count as Defend until you change
  it.
</p>
<button class="button main" onclick={() => roll('space')}>
  <Dices />Defend, and roll<kbd>Space</kbd>
</button>

<style>
  button {
    flex: none;
  }
</style>
