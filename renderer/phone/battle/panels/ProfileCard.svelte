<script lang="ts">
  import { describeTrigger } from '#shared/battle/effect-cells';
  import { describeEffect } from '#shared/battle/effects';
  import type { SideView } from '#shared/battle/side-play';
  import { TYPE_NAMES, UNIT_TYPES } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import { formatDicePair } from '#shared/dice';
  import { capitalise } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import { perilWords } from '../../../ui/figure-words';
  import { profileIn } from '../draft';

  let { view, figure }: { view: SideView; figure: Figure } = $props();

  const profile = $derived(profileIn(view, figure.id));
  const dice = $derived(view.shown.facts[figure.id]?.dice);
</script>

{#if profile}
  {const { attack, recovery, doubles, event } = $derived(profile)}
  <div class="card" data-testid="profile">
    <Facts
      facts={[
        ...UNIT_TYPES.map((type) => [
          `v ${capitalise(TYPE_NAMES[type])}`,
          dice?.[type] ?? formatDicePair(attack[type]),
        ]),
        ['Recovers', `d${recovery}`],
      ]}
    />
    {#if figure.crippled}
      <p class="small crippled">
        <b>Crippled:</b> half speed, and no doubles.
        {#if figure.peril}{capitalise(perilWords(figure.peril))}.{/if}
      </p>
    {:else if doubles}
      <p class="small"><b>Doubles:</b> {describeEffect(doubles, factions)}.</p>
    {/if}
    {#if event}
      <p class="small">
        <b><bdi>{event.name}</bdi></b> ({describeTrigger(event.trigger)}): {describeEffect(event.effect, factions)}.
      </p>
    {/if}
  </div>
{/if}

<style>
  .card {
    display: grid;
    gap: var(--space-1);
    padding-block: 10px;
  }
  .card :global(dl) {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  .card :global(dl > div) {
    display: flex;
    gap: 0.3em;
  }
  .card :global(dl > div:nth-child(even)) {
    justify-content: end;
  }
  .card :global(dd) {
    font-weight: 800;
  }
  .crippled {
    color: var(--refuse);
  }
</style>
