<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { pictureUrl } from '#shared/pictures';
  import type { Offers } from '#shared/tv/state';
  import PictureButton from '../scuffle/editors/PictureButton.svelte';
  import { ask } from '../shell/client';
  import { tv } from './tv.svelte';

  let { handouts, onchange }: Pick<Offers, 'handouts'> & { onchange: () => unknown } = $props();

  const LONGEST_NAME = 200;

  async function add(picture: string, file: string): Promise<void> {
    await tv.show({ kind: 'handout', picture, name: file.replace(/\.\w+$/, '').slice(0, LONGEST_NAME) });
    onchange();
  }

  async function forget(picture: string): Promise<void> {
    await ask('tv.forget-handout', { picture });
    onchange();
  }
</script>

<div class="row-of">
  <h2 class="caption grow">Handouts</h2>
  <PictureButton label="Show a picture…" use="backdrop" onpick={add} />
</div>
{#if handouts.length === 0}
  <p class="small muted">A map, a letter, a face. Each one that you show is kept here, with the campaign.</p>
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
