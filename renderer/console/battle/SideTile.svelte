<script lang="ts">
  import type { Profile } from '#shared/battle/model';
  import type { Side } from '#shared/battle/terms';
  import Silhouette from '../../ui/Silhouette.svelte';

  interface Props extends Pick<Profile, 'silhouette' | 'picture'> {
    side: Side;
    compact?: boolean;
    dim?: boolean;
  }

  let { side, silhouette, picture, compact = false, dim = false }: Props = $props();
</script>

<span class={{ compact, dim }} data-side={side}><Silhouette {silhouette} {picture} /></span>

<style>
  span {
    width: 4em;
    flex: none;
    padding: 0.2em 0.35em;
    border-radius: var(--radius-control);
    background: var(--red-fill);
    color: var(--paper);
  }
  [data-side='blue'] {
    background: var(--blue-fill);
    color: var(--ink);
  }
  .compact {
    width: 3.6em;
    padding: 0.15em 0.3em;
  }
  .dim {
    opacity: 0.35;
  }
</style>
