<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import FileUp from '@lucide/svelte/icons/file-up';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { factionsOf, withSideNames } from '#shared/battle/factions';
  import type { ScenarioSummary } from '#shared/battle/choices';
  import { shownSize } from '#shared/shown-lengths';
  import { asPlayedHere } from '../../battle/rules-in-use';
  import PrintButton from '../../printing/PrintButton.svelte';
  import { app } from '../../shell/app.svelte';
  import { ask } from '../../shell/client';
  import Aims from './Aims.svelte';
  import type { ScenarioShelf } from './shelf.svelte';

  let { offer, shelf }: { offer: ScenarioSummary; shelf: ScenarioShelf } = $props();

  const { reference, name, origin, rules, scene } = $derived(offer);
  const isOwn = $derived(origin === 'library');
  const size = $derived(shownSize(scene.table.width, scene.table.height));
  const source = $derived({ library: '', published: `${rules.name} · `, ours: 'Our own · ' }[origin]);

  const edit = () => (isOwn ? (app.screen = { is: 'scenario', id: reference }) : shelf.create(reference));
</script>

<section class="card stack" aria-label="The chosen scenario">
  <header class="row-of">
    <h2 class="one-line" title={name}><bdi>{name}</bdi></h2>
    <p class="small muted">{source}{size}</p>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long briefing scrolls by keyboard) -->
  <div class="scrolls briefing" role="group" aria-label="Briefing" tabindex="0">
    {#if rules.briefing}<p dir="auto">{withSideNames(rules.briefing, factionsOf({ rules }))}</p>{/if}
    <Aims {rules} />
  </div>
  <div class="row-of actions">
    <button class="button" onclick={edit}><Pencil />{isOwn ? 'Edit' : 'Edit a copy'}</button>
    <button class="button" onclick={() => (app.screen = { is: 'lab', reference })}><FlaskConical />Test balance</button>
    <PrintButton
      label="Print"
      text="Print"
      printout={async () => ({
        is: 'scenario',
        scenario: await ask('print.scenario', { reference }).then(asPlayedHere),
      })}
    />
    <button class="button" onclick={() => shelf.export(offer)}><FileUp />Export</button>
    {#if isOwn}
      <button class="button" onclick={() => shelf.duplicate(offer)}><Copy />Duplicate</button>
      <button class="button" onclick={() => shelf.discard(offer)}><Trash />Discard</button>
    {/if}
  </div>
</section>

<style>
  section {
    gap: 6px;
  }
  header {
    align-items: baseline;
  }
  header p {
    flex: none;
  }
  h2 {
    font: 1.3em / 1.25 var(--font-display);
  }
  /* Of one height, so that the gallery stays put from one choice to the next. */
  .briefing {
    display: grid;
    height: 4.4em;
    align-content: start;
    gap: var(--space-1) var(--space-5);
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
    white-space: pre-line;
  }
  .actions {
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>
