<script lang="ts">
  import type { Profile } from '#shared/battle/model';
  import { TYPE_NAMES, UNIT_TYPES, type Side } from '#shared/battle/terms';
  import { formatDicePair } from '#shared/dice';
  import { shownLength } from '#shared/shown-lengths';
  import { capitalise } from '#shared/words';
  import Miniature from '../../../ui/Miniature.svelte';
  import ProfileFacts from '../panels/ProfileFacts.svelte';
  import { dragRecruit } from './recruit-drag';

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

  function press(event: KeyboardEvent, name: string): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onadd(name);
  }
</script>

<ul class="scrolls grow" aria-label="Troops">
  {#each roster as profile (profile.name)}
    {const { name, type, move, attack } = $derived(profile)}
    <li>
      <div
        class={['troop row-of', { barred: barred[name] }]}
        role="button"
        tabindex="0"
        aria-label="Add {name}"
        draggable="true"
        data-repeats="after-two"
        ondragstart={(event) => dragRecruit(event, { do: 'add-unit', side, profile: name })}
        onpointerenter={() => (pointed = profile)}
        onfocus={() => (pointed = profile)}
        onclick={() => onadd(name)}
        onkeydown={(event) => press(event, name)}
      >
        <span class="figure {side}-text"><Miniature troop={profile} {side} /></span>
        <b class="grow one-line">{name}</b>
        <span class="small muted" title={UNIT_TYPES.map((each) => formatDicePair(attack[each])).join(' · ')}>
          {barred[name] ?? `${capitalise(TYPE_NAMES[type])} · ${shownLength(move)}`}
        </span>
      </div>
    </li>
  {/each}
</ul>
{#if pointed && described}
  <section class="card stack">
    <p><b>{pointed.name}.</b> <span class="small muted">{pointed.description}</span></p>
    <ProfileFacts profile={pointed} />
  </section>
{/if}

<style>
  .troop {
    height: 2em;
    padding: 0 var(--space-2);
    border-radius: var(--radius-control);
    cursor: grab;
  }
  .troop:hover {
    background: var(--raised);
  }
  .figure {
    width: 2.3em;
  }
  .barred .figure {
    opacity: 0.4;
  }
  .barred b {
    color: var(--text-2);
    font-weight: 400;
  }
  section {
    min-height: 11em;
    flex: none;
    gap: var(--space-1);
  }
</style>
