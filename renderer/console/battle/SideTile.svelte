<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Side } from '#shared/battle/terms';
  import Miniature from '../../ui/Miniature.svelte';

  interface Props extends Pick<ComponentProps<typeof Miniature>, 'troop'> {
    side: Side;
    compact?: boolean;
    dim?: boolean;
  }

  let { side, troop, compact = false, dim = false }: Props = $props();
</script>

<span class={{ compact, dim }} data-side={side}><Miniature {troop} {side} /></span>

<style>
  span {
    width: 4em;
    flex: none;
    color: var(--red-text);
  }
  [data-side='blue'] {
    color: var(--blue-text);
  }
  .compact {
    width: 3.6em;
  }
  .dim {
    opacity: 0.35;
  }
</style>
