<script lang="ts">
  import type { SubjectView } from '#shared/lab/views';
  import { count } from '#shared/words';
  import Thumbnail from '../../board/Thumbnail.svelte';

  let { subject }: { subject: SubjectView } = $props();

  const unpictured = $derived(subject.scene.figures.filter(({ hidden }) => hidden).length);
</script>

<section class="card">
  <div class="table"><Thumbnail scene={subject.scene} /></div>
  <div class="stack">
    <h1 class="display">Is it a fair fight?</h1>
    {#if subject.problem}
      <p class="warning" role="alert">{subject.problem}</p>
    {:else}
      <p>
        Press <b class="go-text">Run</b>, and the computer plays <b><bdi>{subject.name}</bdi></b> over and over, by the
        real rules.
        {#if unpictured > 0}It fields {count(unpictured, 'hidden unit')} too, which the picture leaves out.{/if}
      </p>
      <ul class="stack muted">
        <li><b>Who wins,</b> how long it takes, and whether moving first matters.</li>
        <li><b>Who does the work,</b> and where on the table units fall.</li>
        <li><b>What would even it up:</b> try a change of your own, or have the lab find one.</li>
      </ul>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    align-items: center;
    gap: var(--space-5);
    padding: var(--space-4) var(--space-5) var(--space-4) var(--space-4);
    font-size: var(--size-lead);
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
  .table {
    height: 100%;
  }
  .stack {
    gap: var(--space-3);
  }
  h1 {
    font-size: var(--size-hero);
  }
  li b {
    color: var(--text);
  }
</style>
