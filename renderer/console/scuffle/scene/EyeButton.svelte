<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { OpponentSheet } from '#shared/scuffle/model';

  let { name, shown, onclick }: { name: string; shown: OpponentSheet['shown']; onclick: () => unknown } = $props();

  const TITLES = { figures: 'On the TV', name: 'On the TV, without its figures', hidden: 'Not on the TV' };
</script>

<button
  class={shown === 'figures' ? 'muted' : 'secret-text'}
  aria-label="{shown === 'hidden' ? 'Show' : 'Hide'} {name}"
  title={TITLES[shown]}
  {onclick}
>
  {#if shown === 'hidden'}<EyeOff />{:else}<Eye />{/if}
</button>
