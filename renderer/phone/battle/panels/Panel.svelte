<script lang="ts">
  import type { Snippet } from 'svelte';
  import Scroller from '../Scroller.svelte';

  /** `actions` stay under the thumb while the rest scrolls, and `more` just above them. */
  let { children, more, actions }: { children: Snippet; more?: Snippet; actions?: Snippet } = $props();
</script>

<Scroller label="What happens next">{@render children()}</Scroller>
{@render more?.()}
{#if actions}<div class="actions">{@render actions()}</div>{/if}
