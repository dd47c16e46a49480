<script lang="ts">
  import Warning from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { Figure } from '#shared/battle/views';
  import TokenIcon from './TokenIcon.svelte';

  let { figure, warningSize }: { figure: Figure; warningSize: string } = $props();
</script>

<!-- A unit's tokens, and a warning if a failed recovery could destroy it. -->
{#if figure.status === 'on-table'}
  {#if figure.peril}<Warning size={warningSize} color="var(--refuse)" />{/if}
  {#if figure.yellow}<TokenIcon token="yellow" />{/if}
  {#if figure.red}<TokenIcon token="red" />{/if}
{/if}
