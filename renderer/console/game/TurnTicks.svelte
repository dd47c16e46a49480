<script lang="ts">
  import type { LogLine } from '#shared/game/views';

  interface Props {
    lines: readonly LogLine[];
    /** The step that is being shown. */
    current: number | undefined;
    onlook: (step: number) => void;
  }

  let { lines, current, onlook }: Props = $props();

  const MOST_TICKS = 24;

  /** The last step of play in each recent turn. The referee's own lines belong to neither side. */
  const ticks = $derived(
    lines
      .filter(({ by }) => by !== 'referee')
      .filter(({ turn }, index, played) => turn !== played[index + 1]?.turn)
      .slice(-MOST_TICKS),
  );
</script>

<span class="ticks grow">
  {#each ticks as { step, turn, by } (step)}
    <button
      class={{ current: step === current }}
      data-by={by}
      tabindex="-1"
      aria-label="Show turn {turn}"
      title="Turn {turn}"
      onclick={() => onlook(step)}
    ></button>
  {/each}
</span>

<style>
  .ticks {
    display: flex;
    align-items: center;
    gap: 1px;
  }
  .ticks button {
    width: 14px;
    min-width: 0;
    height: 16px;
    padding: 3px 2px;
  }
  .ticks button::before {
    display: block;
    height: 100%;
    border-radius: 2px;
    background: currentColor;
    content: '';
  }
  /* A shield and a square, like the sides' badges. */
  .ticks [data-by='red']::before {
    border-radius: 0 0 50% 50%;
    corner-shape: bevel;
  }
  .ticks :is(.current, button:hover) {
    padding: 1px 0;
  }
  [data-by] {
    color: var(--text-2);
  }
  [data-by='red'] {
    color: var(--red-text);
  }
  [data-by='blue'] {
    color: var(--blue-text);
  }
</style>
