<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { Problem } from '#shared/campaign/views';

  let { problem, onrepair }: { problem: Problem; onrepair: (remedy: string) => unknown } = $props();
</script>

<section class="warning stack" role="alert" data-testid="problem">
  <h2 class="row-of refuse-text"><TriangleAlert />{problem.title}</h2>
  <p class="small muted">{problem.text}</p>
  {#each problem.remedies as { label, outcome }, index (label)}
    <div class="row-of">
      <button class={['button', { paper: index === 0 }]} onclick={() => onrepair(label)}>
        {label}
      </button>
      <p class="grow">{outcome}</p>
    </div>
  {/each}
</section>

<style>
  h2 {
    font-size: var(--size-lead);
  }
  p {
    user-select: text;
  }
  .button {
    min-width: 12em;
  }
</style>
