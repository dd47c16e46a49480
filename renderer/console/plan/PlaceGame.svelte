<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import type { Place, PreparedGame } from '#shared/plan/model';
  import { EMPTY_SCENE } from '#shared/scuffle/sheets';
  import { isolate, list } from '#shared/words';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import { holding } from './edits';
  import type { PlanDraft } from './plan-draft.svelte';

  let { draft, place }: { draft: PlanDraft; place: Place } = $props();

  const { game } = $derived(place);

  const hold = (held: PreparedGame) =>
    draft.changePlace(place.id, holding(place, held, draft.progress.chart.factions), 'Give a place its game');
  const edit = (kind: PreparedGame['kind']) =>
    (app.screen = kind === 'battle' ? { is: 'place-battle', place: place.id } : { is: 'new-scuffle', place: place.id });

  function begin(mode: 'scuffle' | 'scene'): void {
    hold({ kind: 'scuffle', prepared: { ...EMPTY_SCENE, mode, title: place.name } });
    edit('scuffle');
  }

  function summaryOf(held: PreparedGame): [what: string, detail: string] {
    if (held.kind === 'battle') return ['A battle', held.prepared.rules.name];
    const { mode, goals, opponents, characters, threats } = held.prepared;
    const cast = [...goals, ...opponents, ...characters, ...threats].map(({ name }) => isolate(name));
    return [`A ${mode}`, list(cast) || 'Nobody yet'];
  }
</script>

{#if game}
  {const [what, detail] = $derived(summaryOf(game))}
  <div class="card row-of" data-testid="place-game">
    <p class="grow"><b>{what}</b><span class="small muted two-lines">{detail}</span></p>
    <button class="button" aria-label="Edit the game" onclick={() => edit(game.kind)}><Pencil />Edit</button>
    <button
      class="button quiet square"
      aria-label="Take the game away"
      onclick={() => draft.changePlace(place.id, { game: null }, 'Take a place’s game away')}
    >
      <X />
    </button>
  </div>
{:else}
  <h2 class="caption">What is played here</h2>
  {#await Promise.all([ask('scenario.list', {}), ask('scuffle.shelf', {})]) then [{ offers }, { prepared }]}
    <select
      class="field"
      aria-label="A battle"
      onchange={async ({ currentTarget: { value: reference } }) =>
        hold({ kind: 'battle', prepared: await ask('print.scenario', { reference }) })}
    >
      <option value="">A battle, from a copy of…</option>
      {#each offers as { reference, name } (reference)}<option value={reference}>{name}</option>{/each}
    </select>
    {#if prepared.length > 0}
      <select
        class="field"
        aria-label="A prepared scuffle or scene"
        onchange={({ currentTarget }) => {
          const scene = prepared.find(({ id }) => id === currentTarget.value)?.scene;
          if (scene) hold({ kind: 'scuffle', prepared: scene });
        }}
      >
        <option value="">A copy of one that you prepared…</option>
        {#each prepared as { id, scene } (id)}
          <option value={id}>{scene.title || summaryOf({ kind: 'scuffle', prepared: scene })[1]}</option>
        {/each}
      </select>
    {/if}
    <div class="row-of">
      <button class="button grow" onclick={() => begin('scuffle')}>A new scuffle</button>
      <button class="button grow" onclick={() => begin('scene')}>A new scene</button>
    </div>
  {/await}
{/if}
