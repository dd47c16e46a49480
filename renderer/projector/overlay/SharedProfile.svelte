<script lang="ts">
  import { describeEffect } from '#shared/battle/effects';
  import { TYPE_NAMES, UNIT_TYPES } from '#shared/battle/terms';
  import { formatDicePair } from '#shared/dice';
  import type { Shared } from '#shared/overlay';
  import { capitalise, cm } from '#shared/words';
  import Facts from '../../ui/Facts.svelte';
  import SideBadge from '../../ui/SideBadge.svelte';

  let { shared }: { shared: Extract<Shared, { kind: 'profile' }> } = $props();

  const { side, number, name, move, profile } = $derived(shared);
  const facts = $derived([
    [`${capitalise(TYPE_NAMES[profile.type])}, moves`, cm(move)],
    ...(profile.range === null ? [] : [['Range', cm(profile.range)]]),
    ...UNIT_TYPES.map((type) => [`vs ${TYPE_NAMES[type]}`, formatDicePair(profile.attack[type])]),
    ['Recovery', `d${profile.recovery}`],
  ]);
</script>

<h2><SideBadge {side} {number} /><span dir="auto">{name}</span></h2>
<Facts {facts} />
{#if profile.doubles}<p><b>Doubles:</b> {describeEffect(profile.doubles)}.</p>{/if}
{#if profile.event}
  <p><b><bdi>{profile.event.name}</bdi></b> ({profile.event.trigger}): {describeEffect(profile.event.effect)}.</p>
{/if}
