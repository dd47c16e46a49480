<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Profile } from '#shared/battle/model';
  import type { Side } from '#shared/battle/terms';
  import Miniature from '../../../ui/Miniature.svelte';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    troop: Profile;
    side: Side;
    /** A rule is against adding it. */
    barred: boolean;
    /** It was lost in an earlier battle. */
    lost?: boolean;
    /** With room for two lines. */
    tall?: boolean;
    onadd: () => void;
    children: Snippet;
  }

  let { troop, side, barred, lost = false, tall = false, onadd, children, ...attributes }: Props = $props();

  function press(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onadd();
  }
</script>

<!-- A troop or a standing unit that joins the battle when it is clicked, or dragged onto the table. -->
<li>
  <div
    class={['recruit row-of', { barred, lost, tall }]}
    role="button"
    tabindex="0"
    draggable={!lost}
    onclick={() => onadd()}
    onkeydown={press}
    {...attributes}
  >
    <span class="figure {side}-text"><Miniature {troop} {side} /></span>
    {@render children()}
  </div>
</li>

<style>
  .recruit {
    height: 2em;
    padding: 0 var(--space-2);
    border-radius: var(--radius-control);
    cursor: grab;
  }
  .recruit:hover {
    background: var(--raised);
  }
  .figure {
    width: 2.3em;
  }
  .tall {
    height: 3.1em;
  }
  .tall .figure {
    width: 2.8em;
  }
  .barred .figure {
    opacity: 0.4;
  }
  .barred :global(b) {
    color: var(--text-2);
    font-weight: 400;
  }
  .lost {
    cursor: default;
  }
  .lost :global(b) {
    text-decoration: line-through;
  }
</style>
