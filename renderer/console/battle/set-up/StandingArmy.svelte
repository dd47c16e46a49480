<script lang="ts">
  import type { Identity } from '#shared/battle/factions';
  import type { AvailableUnit } from '#shared/armies/views';
  import { isVeteran, type Side } from '#shared/battle/terms';
  import Miniature from '../../../ui/Miniature.svelte';
  import VeteranMark from '../../../ui/VeteranMark.svelte';
  import type { BattleGame } from '../battle-game';
  import { dragRecruit } from './recruit-drag';

  let {
    game,
    side,
    offers,
    identity,
    hidden,
  }: { game: BattleGame; side: Side; offers: AvailableUnit[]; identity?: Identity; hidden: boolean } = $props();

  function field({ unit, lost }: AvailableUnit): void {
    if (!lost) void game.submit({ do: 'field-unit', side, identity, ...unit, hidden });
  }

  function press(event: KeyboardEvent, offer: AvailableUnit): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    field(offer);
  }
</script>

<ul class="scrolls grow" aria-label="Standing units">
  {#each offers as offer (offer.unit.veteran.id)}
    {const { unit, lost, barred } = $derived(offer)}
    {const { name, brought } = $derived(unit.veteran)}
    <li>
      <div
        class={['unit row-of', { barred, lost }]}
        role="button"
        tabindex="0"
        aria-label="Field {name}"
        aria-disabled={lost}
        title={lost ? 'Bring it back on the Armies screen.' : null}
        draggable={!lost}
        ondragstart={(event) => dragRecruit(event, { do: 'field-unit', side, identity, ...unit })}
        onclick={() => field(offer)}
        onkeydown={(event) => press(event, offer)}
      >
        <span class="figure {side}-text">
          <Miniature troop={unit.profile} {side} />
        </span>
        <div class="grow">
          <p class="one-line">
            {#if isVeteran(unit)}<VeteranMark />{/if}<b>{name}</b>
          </p>
          <p class="small muted one-line">
            {unit.profile.name}{#if brought > 0 && !lost}<span class="refuse-text">&nbsp;· {brought} damage</span>{/if}
          </p>
        </div>
        {#if barred}<span class="small muted">{barred}</span>{/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  .unit {
    height: 3.1em;
    padding: 0 var(--space-2);
    border-radius: var(--radius-control);
    cursor: grab;
  }
  .unit:hover {
    background: var(--raised);
  }
  .figure {
    width: 2.8em;
  }
  .barred .figure {
    opacity: 0.4;
  }
  .barred b {
    color: var(--text-2);
    font-weight: 400;
  }
  .lost {
    cursor: default;
  }
  .lost b {
    text-decoration: line-through;
  }
</style>
