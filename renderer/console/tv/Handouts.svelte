<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Direction, HistoryLabels } from '#shared/history';
  import { pictureUrl } from '#shared/pictures';
  import type { Showable } from '#shared/tv/state';
  import UndoRedo from '../editing/UndoRedo.svelte';
  import PictureButton from '../scuffle/editors/PictureButton.svelte';
  import { privacy } from '../secrets/privacy.svelte';
  import { ask } from '../shell/client';
  import { holdingKeys } from '../shell/keys.svelte';
  import { tv } from './tv.svelte';

  let { handouts, labels, onchange }: Pick<Showable, 'handouts'> & { labels: HistoryLabels; onchange: () => unknown } =
    $props();

  const LONGEST_NAME = 200;

  const nameOf = (file: string): string => file.replace(/\.\w+$/, '').slice(0, LONGEST_NAME);

  const change = (asked: Promise<unknown>) => holdingKeys(() => asked.then(onchange));
  const show = (picture: string, file: string) => change(tv.show({ kind: 'handout', picture, name: nameOf(file) }));
  const keep = (picture: string, file: string) => change(ask('tv.keep-handout', { picture, name: nameOf(file) }));
  const forget = (picture: string) => change(ask('tv.forget-handout', { picture }));
  const travel = (direction: Direction) => change(ask('tv.travel-handouts', { direction }));
  const [undo, redo] = [() => travel('undo'), () => travel('redo')];
</script>

<div class="row-of">
  <h2 class="caption grow">Handouts</h2>
  {#if !privacy.on && (labels.undo || labels.redo)}
    <UndoRedo layer="overlay" history={{ canUndo: !!labels.undo, canRedo: !!labels.redo, labels, undo, redo }} />
  {/if}
</div>
<div class="pickers">
  <PictureButton label="Show a picture…" use="backdrop" onpick={show} />
  <PictureButton label="Add for later…" use="backdrop" onpick={keep} />
</div>
{#if privacy.on}
  <p class="small muted">Your handouts are hidden with the other secrets.</p>
{:else if handouts.length === 0}
  <p class="small muted">A map, a letter, a face. Each is kept here with the campaign, and a click shows it.</p>
{:else}
  <ul>
    {#each handouts as { picture, name } (picture)}
      <li>
        <button class="handout" aria-label="Show {name}" onclick={() => tv.show({ kind: 'handout', picture, name })}>
          <img src={pictureUrl(picture)} alt="" loading="lazy" />
          <span class="small one-line" dir="auto">{name}</span>
        </button>
        <button class="remove" aria-label="Remove {name}" onclick={() => forget(picture)}><X /></button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  .pickers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .pickers > :global(.button) {
    flex: 1 0 auto;
  }
  ul {
    display: grid;
    gap: var(--space-2);
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  li {
    position: relative;
  }
  .handout {
    display: block;
    width: 100%;
  }
  .handout:hover {
    filter: brightness(1.2);
  }
  img {
    width: 100%;
    border-radius: var(--radius-chip);
    aspect-ratio: 16 / 10;
    background: var(--card);
    object-fit: cover;
  }
  span {
    display: block;
  }
  .remove {
    position: absolute;
    top: 0;
    right: 0;
    display: grid;
    width: 24px;
    height: 24px;
    place-content: center;
    border-radius: var(--radius-chip);
    background: var(--bg);
    opacity: 0;
  }
  li:hover .remove,
  .remove:focus-visible {
    opacity: 1;
  }
</style>
