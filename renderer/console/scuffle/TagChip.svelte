<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import X from '@lucide/svelte/icons/x';
  import type { Tag } from '#shared/scuffle/model';
  import { capitalise } from '#shared/words';

  let { tag, onremove }: { tag: Tag; onremove?: () => void } = $props();
</script>

<li class={['token', tag.twist === 'snag' ? 'refuse-text' : 'go-text']} title={capitalise(tag.twist)}>
  {#if tag.twist === 'snag'}<TriangleAlert />{:else}<Sparkles />{/if}
  <span>{tag.name}</span>
  {#if onremove}<button class="muted" aria-label="Remove {tag.name}" onclick={onremove}><X /></button>{/if}
</li>

<style>
  span {
    color: var(--text);
  }
</style>
