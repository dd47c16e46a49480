<script lang="ts">
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { Flaw } from '#shared/battle/readiness';

  interface Props {
    flaw: Flaw;
    onpoint: () => void;
    onrepair: () => void;
    onaccept: () => void;
  }

  let { flaw, onpoint, onrepair, onaccept }: Props = $props();
</script>

<div class="warning stack" data-testid="flaw">
  <h2 class="row-of refuse-text"><TriangleAlert />{flaw.title}</h2>
  <p>{flaw.text}</p>
  <div class="tokens">
    {#if flaw.fix}<button class="button small" onclick={onrepair}>{flaw.fix}</button>{/if}
    {#if flaw.mild}<button class="button small" onclick={onaccept}>Keep it so</button>{/if}
    <button class="button small quiet" aria-label="Show me: {flaw.title}" onclick={onpoint}>
      <LocateFixed />Show me
    </button>
  </div>
</div>

<style>
  .warning {
    gap: var(--space-1);
  }
  h2 {
    font-size: 1em;
  }
  .button {
    min-height: 2.2em;
  }
</style>
