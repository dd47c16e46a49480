<script lang="ts">
  import type { Snippet } from 'svelte';
  import Scroller from '../Scroller.svelte';

  /** `actions` stay under the thumb while the rest scrolls. */
  let { children, actions }: { children: Snippet; actions?: Snippet } = $props();
</script>

<Scroller label="What happens next">{@render children()}</Scroller>
{#if actions}<div class="actions">{@render actions()}</div>{/if}
