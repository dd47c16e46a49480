<script lang="ts">
  import type { Factions } from '#shared/battle/factions';
  import { describeTrigger } from '#shared/battle/effect-cells';
  import { describeEffect } from '#shared/battle/effects';
  import { PRINTED } from '#shared/battle/rule-numbers';
  import { TYPE_NAMES, UNIT_TYPES, type Side } from '#shared/battle/terms';
  import { formatDicePair } from '#shared/dice';
  import { shownBase, shownLength } from '#shared/shown-lengths';
  import { capitalise, sentence } from '#shared/words';
  import Facts from '../../../ui/Facts.svelte';
  import Silhouette from '../../../ui/Silhouette.svelte';
  import type { PrintedUnit } from '../forces';
  import { pageNumbers } from './numbers';

  let {
    unit,
    side,
    tracks = 1,
    factions,
  }: { unit: PrintedUnit; side?: Side; tracks?: number; factions?: Factions } = $props();

  /** The printed game's track fills the width, so a longer one goes on below. */
  const ROW = PRINTED.destroyedAt;

  const { crippledAt, destroyedAt } = $derived.by(pageNumbers());
  const { profile, permanent = 0, temporary = 0 } = $derived(unit);
  const facts = $derived([
    capitalise(TYPE_NAMES[profile.type]),
    shownBase(profile.base),
    unit.isVeteran && 'Veteran',
    unit.hidden && 'Hidden',
    unit.remark,
  ]);
  const figures = $derived([
    ['Move', shownLength(profile.move, 2)],
    ['Range', profile.range === null ? 'any' : shownLength(profile.range, 2)],
    ...UNIT_TYPES.map((type) => [`vs ${type}`, formatDicePair(profile.attack[type])]),
    ['Recovery', `d${profile.recovery}`],
  ]);
</script>

{#snippet damageBox(box: number)}
  <span class={['box', { crippling: box + 1 >= crippledAt, gap: box === crippledAt }]}>
    {box < permanent ? '×' : box < permanent + temporary ? '/' : ''}
  </span>
{/snippet}

<article class={['unit', side, { secret: unit.hidden }]}>
  <div class="figure"><Silhouette silhouette={profile.silhouette} picture={profile.picture} /></div>
  <div>
    <p>
      <b class="name"><bdi>{unit.name}</bdi></b>
      <span class="faint">
        {#if unit.name !== profile.name}<bdi>{profile.name}</bdi> ·{/if}
        {facts.filter(Boolean).join(' · ')}
      </span>
    </p>
    {#if profile.doubles}<p><b>Doubles:</b> <bdi>{sentence(describeEffect(profile.doubles, factions))}</bdi></p>{/if}
    {#if profile.event}
      <p>
        <b><bdi>{profile.event.name}</bdi> ({describeTrigger(profile.event.trigger)}):</b>
        <bdi>{sentence(describeEffect(profile.event.effect, factions))}</bdi>
      </p>
    {/if}
    {#if profile.description}<p class="faint prose" dir="auto">{profile.description}</p>{/if}
  </div>
  <div>
    <Facts facts={figures} />
    {#each { length: tracks }, track (track)}
      <div class="track">
        <b class="mark">{unit.mark}</b>
        {#each { length: Math.min(ROW, destroyedAt) }, box (box)}{@render damageBox(box)}{/each}
        <span class={['token', { held: unit.yellow }]}>Y</span>
        <span class={['token', { held: unit.red }]}>R</span>
      </div>
      {#each { length: Math.ceil(destroyedAt / ROW) - 1 }, row (row)}
        {const first = $derived(ROW * (row + 1))}
        <div class="track continued">
          {#each { length: Math.min(ROW, destroyedAt - first) }, box (box)}{@render damageBox(first + box)}{/each}
        </div>
      {/each}
    {/each}
  </div>
</article>
