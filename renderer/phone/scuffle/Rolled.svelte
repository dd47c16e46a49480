<script lang="ts">
  import type { HeroDie } from '#shared/scuffle/hero-view';
  import type { AttemptShown } from '#shared/scuffle/views';
  import { capitalise } from '#shared/words';
  import DieFace from '../../ui/DieFace.svelte';

  interface Props {
    dice: HeroDie[];
    result?: AttemptShown['result'];
    lines?: string[];
  }

  let { dice, result = null, lines = [] }: Props = $props();
</script>

<div class="card row-of" data-testid="rolled">
  <span class="dice">
    {#each dice as { die, face }, index (index)}<DieFace {die} {face} />{/each}
  </span>
  {#if result}
    <div class="grow">
      <p class={['display', { success: result.success }]}>
        {result.success ? 'Success' : 'Failure'}{result.twist ? `, with a ${capitalise(result.twist)}` : ''}
      </p>
      {#each lines as line, index (index)}<p class="muted"><bdi>{line}</bdi></p>{/each}
    </div>
  {/if}
</div>

<style>
  .card {
    justify-content: center;
    gap: var(--space-3);
  }
  .dice {
    display: flex;
    gap: var(--space-1);
    font-size: 21px;
  }
  .display {
    color: var(--pinned);
    font-size: 22px;
  }
  .success {
    color: var(--go);
  }
</style>
