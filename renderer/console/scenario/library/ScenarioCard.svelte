<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import FileUp from '@lucide/svelte/icons/file-up';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash';
  import type { ScenarioSummary } from '#shared/battle/choices';
  import { cm } from '#shared/words';
  import Thumbnail from '../../../board/Thumbnail.svelte';
  import PrintButton from '../../printing/PrintButton.svelte';
  import { app } from '../../shell/app.svelte';
  import { ask } from '../../shell/client';
  import Aims from './Aims.svelte';
  import type { ScenarioShelf } from './shelf.svelte';

  let { offer, shelf }: { offer: ScenarioSummary; shelf: ScenarioShelf } = $props();

  const { reference, name, origin, rules, scene } = $derived(offer);
  const isOwn = $derived(origin === 'library');
  const size = $derived(`${Number(scene.table.width.toFixed(1))} × ${cm(scene.table.height)}`);
  const source = $derived({ library: '', published: `${rules.name} · `, ours: 'Our own · ' }[origin]);
  const tools = $derived([
    { label: 'Test balance', Icon: FlaskConical, act: () => (app.screen = { is: 'lab', reference }) },
    { label: 'Export', Icon: FileUp, act: () => shelf.export(offer) },
    ...(isOwn
      ? [
          { label: 'Duplicate', Icon: Copy, act: () => shelf.duplicate(offer) },
          { label: 'Discard', Icon: Trash, act: () => shelf.discard(offer) },
        ]
      : []),
  ]);

  const edit = () => (isOwn ? (app.screen = { is: 'scenario', id: reference }) : shelf.create(reference));
</script>

<li class="card" data-testid="scenario-card" aria-label={name}>
  <div class="picture"><Thumbnail {scene} /></div>
  <div class="stack words">
    <div>
      <h2 class="one-line" title={name}><bdi>{name}</bdi></h2>
      <p class="small muted">{source}{size}</p>
    </div>
    <Aims {rules} />
  </div>
  <div class="row-of actions">
    <button class="button offer" onclick={() => (app.screen = { is: 'new-battle', reference })}>
      <Play />Play
    </button>
    <button class="button" onclick={edit}><Pencil />{isOwn ? 'Edit' : 'Edit a copy'}</button>
    <span class="grow"></span>
    <PrintButton
      label="Print"
      printout={async () => ({ is: 'scenario', scenario: await ask('print.scenario', { reference }) })}
    />
    {#each tools as { label, Icon, act } (label)}
      <button class="button quiet square" aria-label={label} title={label} onclick={() => act()}>
        <Icon />
      </button>
    {/each}
  </div>
</li>

<style>
  li {
    display: grid;
    gap: var(--space-2) var(--space-3);
    grid-template: 1fr auto / 11em minmax(0, 1fr);
    padding: var(--space-3);
  }
  .picture {
    height: 9em;
  }
  h2 {
    font: 1.3em / 1.25 var(--font-display);
  }
  .actions {
    gap: var(--space-1);
    grid-column: 1 / -1;
  }
</style>
