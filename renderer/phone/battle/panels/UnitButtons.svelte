<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Figure } from '#shared/battle/views';
  import { describeFigure } from '../../../ui/figure-words';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import TokenIcon from '../../../ui/TokenIcon.svelte';

  interface Props {
    label: string;
    figures: readonly Figure[];
    /** With these, each button is a switch. */
    pressed?: readonly string[];
    onpick: (figure: Figure) => void;
    children?: Snippet;
  }

  let { label, figures, pressed, onpick, children }: Props = $props();
</script>

{#if figures.length > 0}
  <div class="wrapping" role="group" aria-label={label}>
    <span class="small muted" aria-hidden="true">{label}</span>
    {#each figures as figure (figure.id)}
      <button
        class="button"
        aria-label={describeFigure(figure)}
        aria-pressed={pressed?.includes(figure.id)}
        onclick={() => onpick(figure)}
      >
        <SideBadge side={figure.side} number={figure.number} />
        {#if figure.red || figure.yellow}<span class="token">
            <TokenIcon token={figure.red ? 'red' : 'yellow'} />
          </span>{/if}
      </button>
    {/each}
    {@render children?.()}
  </div>
{/if}

<style>
  div {
    align-items: center;
    gap: var(--space-1);
  }
  .muted {
    padding-inline: 2px var(--space-1);
  }
  .button {
    position: relative;
    padding: 0;
  }
  .token {
    --token-size: 1.05em;
    position: absolute;
    top: 0;
    right: 0;
    line-height: 0;
  }
</style>
