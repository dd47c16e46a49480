<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import ScrollText from '@lucide/svelte/icons/scroll-text';

  let { onopen }: { onopen: (panel: 'rules' | 'tray') => void } = $props();
</script>

<div class="row-of">
  <button class="button grow" data-secret onclick={() => onopen('rules')}><ScrollText />Scenario rules</button>
  <button class="button grow" onclick={() => onopen('tray')}><Dices />Dice tray</button>
</div>
