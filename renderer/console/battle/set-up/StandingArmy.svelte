<script lang="ts">
  import type { Identity } from '#shared/battle/factions';
  import type { AvailableUnit } from '#shared/armies/views';
  import { isVeteran, type Side } from '#shared/battle/terms';
  import VeteranMark from '../../../ui/VeteranMark.svelte';
  import type { BattleGame } from '../battle-game';
  import { dragRecruit } from './recruit-drag';
  import RecruitRow from './RecruitRow.svelte';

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
</script>

<ul class="scrolls grow" aria-label="Standing units">
  {#each offers as offer (offer.unit.veteran.id)}
    {const { unit, lost, barred } = $derived(offer)}
    {const { name, brought } = $derived(unit.veteran)}
    <RecruitRow
      troop={unit.profile}
      {side}
      barred={Boolean(barred)}
      {lost}
      tall
      aria-label="Field {name}"
      aria-disabled={lost}
      title={lost ? 'Bring it back on the Armies screen.' : null}
      ondragstart={(event) => dragRecruit(event, { do: 'field-unit', side, identity, ...unit })}
      onadd={() => field(offer)}
    >
      <div class="grow">
        <p class="one-line">
          {#if isVeteran(unit)}<VeteranMark />{/if}<b>{name}</b>
        </p>
        <p class="small muted one-line">
          {unit.profile.name}{#if brought > 0 && !lost}<span class="refuse-text">&nbsp;· {brought} damage</span>{/if}
        </p>
      </div>
      {#if barred}<span class="small muted">{barred}</span>{/if}
    </RecruitRow>
  {/each}
</ul>
