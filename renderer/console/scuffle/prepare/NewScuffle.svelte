<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { OpponentSheet, PreparedScene } from '#shared/scuffle/model';
  import { groupFrom } from '#shared/scuffle/sheets';
  import { LONGEST_NAME } from '#shared/names';
  import UndoRedo from '../../editing/UndoRedo.svelte';
  import { PlaceScene } from '../../plan/place-scene.svelte';
  import Curtain from '../../secrets/Curtain.svelte';
  import { app } from '../../shell/app.svelte';
  import { ask } from '../../shell/client';
  import { actionOf, keyLabel } from '../../shell/keyboard';
  import { keyMap, onKey, undoFromEmptyField } from '../../shell/keys.svelte';
  import TopBar from '../../shell/TopBar.svelte';
  import OpponentList from '../editors/OpponentList.svelte';
  import QuickEntry from '../editors/QuickEntry.svelte';
  import QuickOpponent from '../editors/QuickOpponent.svelte';
  import SecretNote from '../editors/SecretNote.svelte';
  import PreparedMap from '../map/PreparedMap.svelte';
  import Staging from '../scene/Staging.svelte';
  import { freshId, freshIds } from '../scuffle-game';
  import { added, type Adding } from './cast';
  import CastPicker from './CastPicker.svelte';
  import CastProvisos from './CastProvisos.svelte';
  import ModeChoice from './ModeChoice.svelte';
  import PreparedList from './PreparedList.svelte';
  import { SceneDraft } from './scene-draft.svelte';
  import SceneCast from './SceneCast.svelte';

  /** Enter only ever adds, since starting puts the scuffle on the TV. */
  const START_KEY = 'ctrl+enter';

  /** The place of the plan whose game this is, if it is one's. */
  const place = app.screen.is === 'new-scuffle' ? app.screen.place : undefined;
  const draft = place === undefined ? new SceneDraft() : new PlaceScene(place);
  const { shelf, scene, curtained } = $derived(draft);
  let absentIds = $state.raw<string[]>([]);
  let typed = $state('');
  let titleVisit = '';
  let opponentForm = $state<QuickOpponent>();
  const entryForms = $state<Record<string, QuickEntry | undefined>>({});

  const { mode } = $derived(scene);
  const fighting = $derived(mode === 'scuffle');
  /** Once it has opponents or characters its kind is fixed, since the other kind would drop them. */
  const committed = $derived(scene.opponents.length + scene.characters.length > 0);
  const heroes = $derived(shelf?.party.crew.map(({ id }) => id).filter((id) => !absentIds.includes(id)) ?? []);
  const change = (changes: Partial<PreparedScene>, visit?: string) => draft.change(changes, visit);
  const add = (sheet: OpponentSheet, count: number) =>
    change({ opponents: [...scene.opponents, ...groupFrom(freshIds(count), sheet, scene.opponents)] });
  const addEntry = (adding: Adding) => change(added(scene, adding));

  if (app.screen.is === 'new-scuffle' && app.screen.mode) draft.scene = { ...draft.scene, mode: app.screen.mode };
  const prepared = app.screen.is === 'new-scuffle' ? app.screen.prepared : undefined;
  /** A scene that is still on its way would replace whatever was added before it came. */
  let isOpen = $state(place === undefined && prepared === undefined);
  void draft.open(prepared).then(() => (isOpen = true));

  // What is typed but not yet added counts too.
  const gathered = () => [opponentForm, ...Object.values(entryForms)].every((form) => form?.take() ?? true);

  const start = () =>
    gathered() && void (place === undefined ? draft.start(heroes) : (app.screen = { is: 'plan', place }));
  const keep = () => gathered() && draft.putAside();

  const forget = ({ name }: OpponentSheet) => draft.updateShelf(ask('scuffle.forget-opponent', { name }));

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
      [START_KEY]: isOpen && !curtained && start,
      escape: draft.isBlank && typed === '' && (() => app.showHome()),
    })),
  );
</script>

<TopBar title={place ? `A ${mode} of the plan` : `New ${mode}`} heading="New {mode}" subtitle="Saved as you go">
  <ModeChoice {mode} disabled={curtained || !isOpen} {committed} onchoose={(chosen) => change({ mode: chosen })} />
  <button
    class="button quiet"
    title="Three ready-made heroes and one hungry beast"
    onclick={() => app.showGame(() => ask('scuffle.example', {}))}
  >
    <Sparkles />Try the example
  </button>
  {#snippet history()}<UndoRedo history={draft} />{/snippet}
</TopBar>
{#if curtained}<Curtain text="This {mode} was prepared for later." />{/if}
{#if isOpen}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (it only hears keys from its own controls) -->
  <main class={{ fighting }} data-secret={curtained || undefined} onkeydown={startFromField}>
    {#if fighting}<aside class="stack" aria-label="Opponents to choose from">
        <h2 class="caption">Your opponents</h2>
        <div class="scrolls grow">
          <OpponentList
            sheets={shelf?.opponents ?? []}
            search={typed}
            onadd={(sheet) => opponentForm?.add(sheet)}
            onforget={forget}
          />
        </div>
      </aside>{/if}
    <div class="scrolls middle">
      <section class="stack">
        {#key mode}
          <div class="card" {@attach (card) => card.querySelector('input')?.focus()}>
            {#if fighting}
              <QuickOpponent bind:this={opponentForm} bind:name={typed} onadd={add} />
            {:else}
              <QuickEntry kind="character" bind:this={entryForms.character} onadd={addEntry} />
            {/if}
          </div>
        {/key}
        <div class="card"><QuickEntry kind="threat" bind:this={entryForms.threat} onadd={addEntry} /></div>
        <div class="card"><QuickEntry kind="goal" bind:this={entryForms.goal} onadd={addEntry} /></div>
      </section>
      <section class="stack">
        <SceneCast {scene} onchange={change} onkept={(next) => (draft.shelf = next)} />
        <CastProvisos {scene} onchange={change} />
        <label hidden={place !== undefined}>
          <span class="caption">Name of the {mode}</span><input
            class="field"
            maxlength={LONGEST_NAME}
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
      {#if place}
        <p class="muted grow">It is kept in the plan, and is played by the crew of that night.</p>
      {:else if shelf}
        <div class="stack scrolls grow">
          <CastPicker crew={shelf.party.crew} bind:absentIds onparty={() => draft.updateShelf()} />
          <PreparedList
            {shelf}
            source={draft.id}
            onpick={(id, picked) => draft.pick(id, picked)}
            ondiscard={() => draft.discard()}
          />
        </div>
      {/if}
      {#if !place}<button class="button tall" disabled={draft.isBlank && typed === ''} onclick={keep}>
          Keep for later
        </button>{/if}
      <button class="button main" onclick={start}>
        {place ? 'Back to the plan' : `Start the ${mode}`}<kbd>{keyLabel('Ctrl+Enter')}</kbd>
      </button>
    </aside>
  </main>
{/if}

<style>
  main {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--column-left);
  }
  .fighting {
    grid-template: minmax(0, 1fr) / calc(var(--column-left) + 2em) minmax(0, 1fr) var(--column-left);
  }
  aside {
    padding: var(--space-3);
    background: var(--panel);
  }
  .middle {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(23em, 40%), 1fr));
    grid-auto-rows: max-content;
    gap: var(--space-4);
    padding: var(--space-3) var(--space-4);
  }
  .main {
    flex-wrap: wrap;
    row-gap: 0;
    padding-block: var(--space-1);
  }
  section {
    gap: var(--space-3);
  }
</style>
