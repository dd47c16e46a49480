<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { OpponentSheet, PreparedScene } from '#shared/scuffle/model';
  import { hiding, opponentFrom } from '#shared/scuffle/sheets';
  import UndoRedo from '../../editing/UndoRedo.svelte';
  import Curtain from '../../secrets/Curtain.svelte';
  import { app } from '../../shell/app.svelte';
  import { ask } from '../../shell/client';
  import { actionOf, keyLabel } from '../../shell/keyboard';
  import { keyMap, onKey, undoFromEmptyField } from '../../shell/keys.svelte';
  import TopBar from '../../shell/TopBar.svelte';
  import OpponentList from '../editors/OpponentList.svelte';
  import QuickOpponent from '../editors/QuickOpponent.svelte';
  import QuickThreat from '../editors/QuickThreat.svelte';
  import SecretNote from '../editors/SecretNote.svelte';
  import PreparedMap from '../map/PreparedMap.svelte';
  import Staging from '../scene/Staging.svelte';
  import { freshId } from '../scuffle-game';
  import CastPicker from './CastPicker.svelte';
  import PreparedList from './PreparedList.svelte';
  import { SceneDraft } from './scene-draft.svelte';
  import SceneCast from './SceneCast.svelte';

  /** Enter only ever adds, since starting puts the scuffle on the TV. */
  const START_KEY = 'ctrl+enter';

  const draft = new SceneDraft();
  const { shelf, scene, curtained } = $derived(draft);
  let absentIds = $state.raw<string[]>([]);
  let typed = $state('');
  let hidden = $state(false);
  let titleVisit = '';
  let opponentForm: QuickOpponent;
  let threatForm: QuickThreat;

  const heroes = $derived(shelf?.party.crew.map(({ id }) => id).filter((id) => !absentIds.includes(id)) ?? []);
  const change = (changes: Partial<PreparedScene>, visit?: string) => draft.change(changes, visit);
  const add = (sheet: OpponentSheet) =>
    change({ opponents: [...scene.opponents, opponentFrom(freshId(), sheet, scene.opponents)] });

  void draft.open(app.screen.is === 'new-scuffle' ? app.screen.prepared : undefined);

  // What is typed but not yet added counts too.
  const gathered = () => opponentForm.take() && threatForm.take();

  const start = () => gathered() && void draft.start(heroes);
  const keep = () => gathered() && draft.putAside();

  const forget = ({ name }: OpponentSheet) => draft.restock(ask('scuffle.forget-opponent', { name }));

  function addListed(sheet: OpponentSheet): void {
    add(hidden ? { ...sheet, ...hiding(sheet) } : sheet);
    opponentForm.clear();
  }

  /** Keys typed in a field do not reach `onKey`. */
  function startFromField(event: KeyboardEvent): void {
    undoFromEmptyField(event);
    if (!actionOf(event, { [START_KEY]: true })) return;
    event.preventDefault();
    start();
  }

  onKey(
    'screen',
    keyMap(() => ({
      enter: !curtained && gathered,
      [START_KEY]: !curtained && start,
      escape: draft.isBlank && typed === '' && (() => app.showHome()),
    })),
  );
</script>

<TopBar title="New scuffle" heading="New scuffle" subtitle="Saved as you go">
  <button
    class="button quiet"
    title="Three ready-made heroes and one hungry beast"
    onclick={() => app.showGame(() => ask('scuffle.example', {}))}
  >
    <Sparkles />Try the example
  </button>
  {#snippet history()}<UndoRedo history={draft} />{/snippet}
</TopBar>
{#if curtained}<Curtain text="This scuffle was prepared for later." />{/if}
<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it only hears keys from its own controls) -->
<main data-secret={curtained || undefined} onkeydown={startFromField}>
  <aside class="stack" aria-label="Opponents to choose from">
    <h2 class="caption">Your opponents</h2>
    <div class="scrolls grow">
      <OpponentList sheets={shelf?.opponents ?? []} search={typed} onadd={addListed} onforget={forget} />
    </div>
  </aside>
  <div class="scrolls middle">
    <section class="stack">
      <div class="card" {@attach (card) => card.querySelector('input')?.focus()}>
        <QuickOpponent bind:this={opponentForm} bind:name={typed} bind:hidden onadd={add} />
      </div>
      <div class="card">
        <QuickThreat bind:this={threatForm} onadd={(threat) => change({ threats: [...scene.threats, threat] })} />
      </div>
    </section>
    <div class="cast"><SceneCast {scene} onchange={change} onkept={(next) => (draft.shelf = next)} /></div>
    <section class="stack">
      <label>
        <span class="caption">Name of the scuffle</span><input
          class="field"
          maxlength="200"
          dir="auto"
          placeholder="Optional. The TV shows it"
          value={scene.title}
          onfocus={() => (titleVisit = freshId())}
          oninput={({ currentTarget }) => change({ title: currentTarget.value }, titleVisit)}
        />
      </label>
      <SecretNote value={scene.note} ontype={({ text, visit }) => change({ note: text }, visit)} />
      <Staging setting={scene} onchange={change}><PreparedMap {draft} /></Staging>
    </section>
  </div>
  <aside class="stack" aria-label="Crew and prepared scuffles">
    {#if shelf}
      <div class="stack scrolls grow">
        <CastPicker crew={shelf.party.crew} bind:absentIds onparty={() => draft.restock()} />
        <PreparedList
          {shelf}
          source={draft.id}
          onpick={(id, picked) => draft.pick(id, picked)}
          ondiscard={() => draft.discard()}
        />
      </div>
    {/if}
    <button class="button tall" disabled={draft.isBlank && typed === ''} onclick={keep}>Keep for later</button>
    <button class="button main" onclick={start}>Start the scuffle<kbd>{keyLabel('Ctrl+Enter')}</kbd></button>
  </aside>
</main>

<style>
  main {
    grid-template: minmax(0, 1fr) / calc(var(--column-left) + 2em) minmax(0, 1fr) var(--column-left);
  }
  aside {
    padding: var(--space-3);
    background: var(--panel);
  }
  .middle {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(23em, 40%), 1fr));
    grid-template-rows: max-content minmax(max-content, 1fr);
    grid-auto-rows: max-content;
    gap: var(--space-4);
    padding: var(--space-3) var(--space-4);
  }
  .main {
    flex-wrap: wrap;
    row-gap: 0;
    padding-block: var(--space-1);
  }
  .cast {
    grid-row: span 2;
  }
  section {
    gap: var(--space-3);
  }
</style>
