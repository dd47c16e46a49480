<script lang="ts">
  import type { PartyChange } from '#shared/campaign/party';
  import type { Hero } from '#shared/scuffle/model';
  import { isTakenOut } from '#shared/scuffle/terms';
  import { isolate } from '#shared/words';
  import Stars from '../../../ui/scuffle/Stars.svelte';
  import { beside, type Anchor } from '../../shell/anchor';
  import Avatar from '../Avatar.svelte';
  import HeroEditor from '../editors/HeroEditor.svelte';

  let { crew, send }: { crew: Hero[]; send: (change: PartyChange) => unknown } = $props();

  let editing = $state<{ id: string; at: Anchor } | null>(null);
  const edited = $derived(crew.find(({ id }) => id === editing?.id));
</script>

<ul class="card stack" data-testid="crew">
  {#each crew as hero (hero.id)}
    <li class="row-of" data-name={hero.name}>
      <button
        class="row-of grow"
        aria-label="Edit {hero.name}"
        onclick={(event) => (editing = { id: hero.id, at: beside(event) })}
      >
        <Avatar portrait={hero.portrait} out={isTakenOut(hero)} />
        <span class="grow">
          <b class="one-line">{hero.name}</b>
          {#if isTakenOut(hero)}<span class="small refuse-text">Taken Out</span>{:else}
            <span class="small muted one-line">
              {[hero.player, ...hero.conditions, ...hero.knacks].filter(Boolean).map(isolate).join(' · ')}
            </span>
          {/if}
        </span>
      </button>
      <span class="stars">
        <Stars
          gumption={hero.gumption}
          max={hero.max}
          onset={(gumption) => send({ do: 'set-gumption', who: hero.id, gumption, reason: '' })}
        />
      </span>
    </li>
  {:else}
    <li class="stack">
      <span class="muted">No heroes yet. Add your players’ own, or start with the example’s.</span>
      <button class="button" onclick={() => send({ do: 'add-example-crew' })}>Take the example’s crew</button>
    </li>
  {/each}
  {#if crew.some(({ gumption, max }) => gumption < max)}
    <li class="stack">
      <button class="button" onclick={() => send({ do: 'restore' })}>Restore everyone’s Gumption</button>
    </li>
  {/if}
</ul>
{#if editing && edited}
  <HeroEditor hero={edited} at={editing.at} leave="Leaves the crew" {send} onclose={() => (editing = null)} />
{/if}

<style>
  ul {
    --avatar: 3em;
  }
  button.row-of {
    text-align: left;
  }
  .one-line {
    display: block;
  }
  .stars {
    font-size: 0.85em;
  }
</style>
