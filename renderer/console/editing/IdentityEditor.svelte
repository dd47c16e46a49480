<script lang="ts">
  import type { Snippet } from 'svelte';
  import { EMBLEMS, identityFault, factionFrom, type Identity } from '#shared/battle/factions';
  import { COLOUR_CHOICES } from '#shared/battle/side-colours';
  import { enemyOf, SIDE_NAMES, type Side } from '#shared/battle/terms';
  import { capitalise } from '#shared/words';
  import { factions } from '../../ui/factions.svelte';
  import SideBadge from '../../ui/SideBadge.svelte';
  import SideEmblem from '../../ui/SideEmblem.svelte';
  import type { Anchor } from '../shell/anchor';
  import { isDryRun, onTyped } from '../shell/half-typed';
  import Popover from '../shell/Popover.svelte';

  interface Props {
    side: Side;
    identity: Identity | undefined;
    at: Anchor;
    onchange: (identity: Identity) => void;
    onclose: () => void;
    /** Whatever else the side has here, such as its roster. */
    children?: Snippet;
  }

  let { side, identity = {}, at, onchange, onclose, children }: Props = $props();

  /** The latest choice, so that a click straight after typing a name keeps that name. */
  let chosen = $derived(identity);
  let fault = $state('');
  const faction = $derived(factionFrom(side, chosen));

  function change(changes: Identity): void {
    const next = { ...chosen, ...changes };
    const found = identityFault(side, next, factions[enemyOf(side)])?.text ?? '';
    if (!isDryRun()) fault = found;
    if (found || JSON.stringify(factionFrom(side, next)) === JSON.stringify(faction)) return;
    if (!isDryRun()) chosen = next;
    onchange(next);
  }
</script>

<Popover {at} label="Name and colours" {onclose}>
  <label class="row-of">
    <span class="caption">Name</span>
    <input
      class="field"
      maxlength="40"
      dir="auto"
      data-autofocus
      placeholder={SIDE_NAMES[side]}
      value={chosen.name ?? ''}
      {@attach onTyped(({ value }) => change({ name: value.trim() || undefined, plural: undefined }))}
    />
  </label>
  <div class="row-of" role="group" aria-label="Colour">
    <span class="caption">Colour</span>
    {#each COLOUR_CHOICES[side] as colour (colour)}
      <button
        class="button quiet square"
        aria-label={capitalise(colour)}
        title={capitalise(colour)}
        aria-pressed={colour === (chosen.colour ?? side)}
        onclick={() => change({ colour })}
      >
        <SideBadge {side} faction={factionFrom(side, { colour, emblem: chosen.emblem })} />
      </button>
    {/each}
  </div>
  <div class="row-of" role="group" aria-label="Emblem">
    <span class="caption">Emblem</span>
    <div class="emblems">
      <button class="button quiet none" aria-pressed={!chosen.emblem} onclick={() => change({ emblem: undefined })}>
        None
      </button>
      {#each EMBLEMS as emblem (emblem)}
        <button
          class="button quiet square"
          aria-label={capitalise(emblem)}
          title={capitalise(emblem)}
          aria-pressed={emblem === chosen.emblem}
          onclick={() => change({ emblem })}
        >
          <SideEmblem {emblem} size="1.5em" />
        </button>
      {/each}
    </div>
  </div>
  {@render children?.()}
  <!-- One row either way: a name is taken as the next click begins, and nothing may move under the pointer. -->
  {#if fault}
    <p class="last row-of small refuse-text" role="alert">{fault}</p>
  {:else}
    <div class="last row-of">
      <span class="caption">Say</span>
      <div class="segments grow" role="group" aria-label="Grammar">
        {#each [false, true] as plural (plural)}
          <button
            class="button"
            aria-pressed={plural === faction.plural}
            disabled={!faction.named}
            onclick={() => change({ plural })}
          >
            {plural ? 'They win' : 'It wins'}
          </button>
        {/each}
      </div>
    </div>
  {/if}
</Popover>

<style>
  .caption {
    width: 5em;
    flex: none;
  }
  .last {
    min-height: var(--control);
  }
  .emblems {
    display: grid;
    grid-template-columns: repeat(6, auto);
    gap: var(--space-1) var(--space-2);
  }
  .none {
    grid-area: 1 / 6 / 3;
    align-self: center;
  }
</style>
