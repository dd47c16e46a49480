<script lang="ts">
  import type { AreaTools } from './area-tools.svelte';

  let { tools }: { tools: AreaTools } = $props();
</script>

{#if tools.drawing}
  {const { tool, of } = $derived(tools.drawing)}
  <section class="card stack" aria-label="Drawing">
    <header class="row-of">
      <h3 class="display grow">{of.label}</h3>
      <button class={['button', { offer: tool.canFinish }]} onclick={() => tool.finish()}>
        {#if tool.canFinish}Finish<kbd>Enter</kbd>{:else}Cancel{/if}
      </button>
    </header>
    <p><b>{of.hint}.</b> <span class="muted">{tool.hint}.</span></p>
    <button class="button" onclick={() => tools.placeInTheMiddle()}>Use the middle of the table</button>
  </section>
{/if}
