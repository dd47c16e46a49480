<script lang="ts">
  import { describeEffect } from '#shared/battle/effects';
  import type { Profile } from '#shared/battle/model';
  import { TYPE_NAMES, UNIT_TYPES } from '#shared/battle/terms';
  import { formatDicePair } from '#shared/dice';
  import { factions } from '../../../ui/factions.svelte';
  import VeteranMark from '../../../ui/VeteranMark.svelte';

  let { profile, veteran = false }: { profile: Profile; veteran?: boolean } = $props();
</script>

<dl>
  {#each UNIT_TYPES as type (type)}
    <div>
      <dt class="small muted">vs {TYPE_NAMES[type]}</dt>
      <dd>{formatDicePair(profile.attack[type])}</dd>
    </div>
  {/each}
  <div>
    <dt class="small muted">recovery</dt>
    <dd>
      d{profile.recovery}{#if veteran}<VeteranMark />{/if}
    </dd>
  </div>
</dl>
{#if profile.doubles}<p><b>Doubles:</b> {describeEffect(profile.doubles, factions)}.</p>{/if}
{#if profile.event}
  <p>
    <b>{profile.event.name}</b> <span class="chip">{profile.event.trigger}</span>
    {describeEffect(profile.event.effect, factions)}.
  </p>
{/if}

<style>
  dl {
    display: flex;
    justify-content: space-between;
  }
  dd {
    font: 1.3em var(--font-display);
  }
  p {
    font-size: 0.93em;
  }
</style>
