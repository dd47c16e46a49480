<script lang="ts">
  import { TERRAIN_KINDS } from '#shared/battle/terms';
  import { capitalise } from '#shared/words';
  import type { DrawTool } from './tools/draw-tool.svelte';

  let { tool }: { tool: DrawTool } = $props();
</script>

<section class="card stack" aria-label="Drawing">
  <header class="row-of">
    <h3 class="display grow">{tool.name === 'outline' ? 'Your own outline' : `A ${tool.name}`}</h3>
    <button class={['button', { offer: tool.canFinish }]} onclick={() => tool.finish()}>
      {#if tool.canFinish}Finish<kbd>Enter</kbd>{:else}Cancel{/if}
    </button>
  </header>
  <p class="muted">{tool.hint}. Backspace takes back a point.</p>
  {#if tool.name === 'outline'}
    <div class="tokens" role="group" aria-label="Fill it with">
      {#each TERRAIN_KINDS as kind (kind)}
        <button class="button" aria-pressed={tool.kind === kind} onclick={() => tool.fillWith(kind)}>
          {capitalise(kind)}
        </button>
      {/each}
    </div>
  {/if}
</section>
