<script lang="ts">
  import type { LogLine } from '#shared/game/views';

  let { lines, played, onseek }: { lines: LogLine[]; played: number; onseek: (played: number) => void } = $props();

  const keepInView = (line: HTMLElement) => line.scrollIntoView({ block: 'center' });
</script>

<ol class="scrolls grow" aria-label="Log">
  {#each lines as { step, turn, by, text }, index (step)}
    {const current = $derived(index + 1 === played)}
    <li>
      <button
        aria-current={current}
        tabindex={index === Math.max(0, played - 1) ? 0 : -1}
        onclick={() => onseek(index + 1)}
        {@attach current && keepInView}
      >
        <b class="{by}-text">{turn || '–'}</b>{text}
      </button>
    </li>
  {/each}
</ol>

<style>
  button {
    display: flex;
    width: 100%;
    gap: var(--space-2);
    padding: 0.2em 0.4em;
    border-radius: var(--radius-chip);
    color: var(--text-2);
    overflow-wrap: anywhere;
    text-align: left;
  }
  button:hover,
  [aria-current='true'] {
    background: var(--raised);
    color: var(--text);
  }
  b {
    min-width: 1.8em;
    flex: none;
  }
</style>
