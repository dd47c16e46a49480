<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash';
  import type { OpponentSheet } from '#shared/scuffle/model';
  import { harmOf } from '#shared/scuffle/sheets';
  import { isolate } from '#shared/words';
  import Avatar from '../Avatar.svelte';

  interface Props {
    sheets: readonly OpponentSheet[];
    search: string;
    onadd: (sheet: OpponentSheet) => void;
    onforget?: (sheet: OpponentSheet) => void;
  }

  let { sheets, search, onadd, onforget }: Props = $props();

  const found = $derived(sheets.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase())));
</script>

<ul aria-label="Your opponents" data-secret>
  {#each found as sheet (sheet.name)}
    <li class="row-of">
      <button class="row-of grow" title={sheet.note} aria-label="Add {sheet.name}" onclick={() => onadd(sheet)}>
        <Avatar portrait={sheet.portrait} />
        <span class="grow">
          <b class="one-line">{sheet.name}</b>
          <span class="small muted one-line">
            {[`${sheet.max} Gumption`, `${harmOf(sheet)} Harm`, ...sheet.traits.map(({ name }) => isolate(name))].join(
              ' · ',
            )}
          </span>
        </span>
      </button>
      {#if onforget}<button
          class="muted forget"
          aria-label="Forget {sheet.name}"
          title="Take it off the list"
          onclick={() => onforget(sheet)}
        >
          <Trash2 />
        </button>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    --avatar: 2.6em;
  }
  li {
    padding: 3px 6px 3px 3px;
    border-radius: var(--radius-control);
  }
  li:hover {
    background: var(--raised);
  }
  button {
    text-align: left;
  }
  .one-line {
    display: block;
  }
  li:not(:hover, :focus-within) .forget {
    opacity: 0;
  }
</style>
