<script lang="ts">
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { ScenarioProblem } from '#shared/battle/readiness';

  interface Props {
    problem: ScenarioProblem;
    onpoint: () => void;
    onrepair: () => void;
    onaccept: () => void;
  }

  let { problem, onpoint, onrepair, onaccept }: Props = $props();
</script>

<div class="warning stack" data-testid="problem">
  <h2 class="row-of refuse-text"><TriangleAlert />{problem.title}</h2>
  <p>{problem.text}</p>
  <div class="tokens">
    {#if problem.fix}<button class="button small" onclick={onrepair}>{problem.fix}</button>{/if}
    {#if problem.mild}<button class="button small" onclick={onaccept}>Keep it so</button>{/if}
    <button class="button small quiet" aria-label="Show me: {problem.title}" onclick={onpoint}>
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
