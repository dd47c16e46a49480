<script lang="ts">
  import type { Profile } from '#shared/battle/model';
  import { TYPE_NAMES, UNIT_TYPES, type Side } from '#shared/battle/terms';
  import { formatDicePair } from '#shared/dice';
  import { shownLength } from '#shared/shown-lengths';
  import { capitalise } from '#shared/words';
  import ProfileFacts from '../panels/ProfileFacts.svelte';
  import { dragRecruit } from './recruit-drag';
  import RecruitRow from './RecruitRow.svelte';

  interface Props {
    roster: readonly Profile[];
    side: Side;
    /** Why a troop cannot be added, by its name. */
    barred: Record<string, string>;
    /** Whether there is room for the profile of the troop under the pointer. */
    described: boolean;
    onadd: (name: string) => void;
  }

  let { roster, side, barred, described, onadd }: Props = $props();

  let pointed = $derived(roster[0]);
</script>

<ul class="scrolls grow" aria-label="Troops">
  {#each roster as profile (profile.name)}
    {const { name, type, move, attack } = $derived(profile)}
    <RecruitRow
      troop={profile}
      {side}
      barred={Boolean(barred[name])}
      aria-label="Add {name}"
      data-repeats="after-two"
      ondragstart={(event) => dragRecruit(event, { do: 'add-unit', side, profile: name })}
      onpointerenter={() => (pointed = profile)}
      onfocus={() => (pointed = profile)}
      onadd={() => onadd(name)}
    >
      <b class="grow one-line">{name}</b>
      <span class="small muted" title={UNIT_TYPES.map((each) => formatDicePair(attack[each])).join(' · ')}>
        {barred[name] ?? `${capitalise(TYPE_NAMES[type])} · ${shownLength(move)}`}
      </span>
    </RecruitRow>
  {/each}
</ul>
{#if pointed && described}
  <section class="card stack">
    <p><b>{pointed.name}.</b> <span class="small muted">{pointed.description}</span></p>
    <ProfileFacts profile={pointed} />
  </section>
{/if}

<style>
  section {
    min-height: 11em;
    flex: none;
    gap: var(--space-1);
  }
</style>
