<script lang="ts">
  import { describeTrigger } from '#shared/battle/effect-cells';
  import { describeEffect } from '#shared/battle/effects';
  import type { Effect } from '#shared/battle/model';
  import type { TroopPreview } from '#shared/api/troops';
  import Miniature from '../../../ui/Miniature.svelte';
  import { COLUMNS, DOUBLES } from '../columns';

  let { troops }: { troops: TroopPreview['troops'] } = $props();

  const PLAIN = COLUMNS.filter((column) => column !== DOUBLES);
</script>

{#snippet meaning(lead: string, effect: Effect)}
  <p class="small">
    <b><bdi>{lead}</bdi>:</b>
    <bdi class="muted">{describeEffect(effect)}</bdi>
    {#if effect.kind === 'note'}<span class="chip refuse-text">note</span>{/if}
  </p>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label="Troops that were read" tabindex="0">
  {#if troops.length === 0}
    <p class="none muted">No troop can be read yet. Answer or mend what is listed on the left.</p>
  {:else}
    <table>
      <thead class="small muted">
        <tr>
          <th colspan="2">Row</th>
          {#each PLAIN as { label } (label)}<th>{label.replace(/^(vs .).*/, '$1')}</th>{/each}
          <th>Effects</th>
        </tr>
      </thead>
      <tbody>
        {#each troops as { row, profile, group }, at (row)}
          {#if group !== undefined && group !== troops[at - 1]?.group}
            <tr><td class="group" colspan={PLAIN.length + 3}><bdi>{group || 'No faction'}</bdi></td></tr>
          {/if}
          <tr>
            <td class="small muted">{row}</td>
            <td>
              <span class="figure"><Miniature troop={profile} /></span>
            </td>
            {#each PLAIN as { label, show, blank, width } (label)}
              <td class={{ name: !width }}><bdi>{show(profile) || blank}</bdi></td>
            {/each}
            <td class="effects">
              {#if profile.doubles}{@render meaning('Doubles', profile.doubles)}{/if}
              {#if profile.event}{@render meaning(
                  `${profile.event.name} (${describeTrigger(profile.event.trigger)})`,
                  profile.event.effect,
                )}{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  section {
    overflow: auto;
    border-radius: var(--radius-card);
    background: var(--bg);
  }
  .none {
    padding: var(--space-6);
    text-align: center;
  }
  table {
    width: 100%;
    border-spacing: 0;
  }
  th,
  td {
    padding: 0.3em 0 0.3em var(--space-2);
    border-bottom: 1px solid var(--line);
    text-align: left;
    white-space: nowrap;
  }
  th {
    position: sticky;
    top: 0;
    padding-block: 0.6em;
    background: var(--bg);
  }
  .group {
    padding-top: var(--space-3);
    font-weight: 700;
  }
  .figure {
    display: block;
    width: 2em;
  }
  .name {
    max-width: 12em;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .effects {
    min-width: 18em;
    white-space: normal;
  }
</style>
