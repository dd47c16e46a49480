<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { beside, type Anchor } from '../shell/anchor';
  import Popover from '../shell/Popover.svelte';

  interface Props extends HTMLButtonAttributes {
    label: string;
    sheet: Snippet<[close: () => void]>;
  }

  let { label, sheet, children, ...button }: Props = $props();

  let at = $state<Anchor | null>(null);
  const close = () => (at = null);
</script>

<button class="button quiet" aria-label={label} {...button} onclick={(event) => (at = beside(event))}>
  {@render children?.()}
</button>
{#if at}<Popover {at} {label} onclose={close}>{@render sheet(close)}</Popover>{/if}
