<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Proviso } from '#shared/flags';
  import { groupsOf } from '#shared/scuffle/groups';
  import type { PreparedScene } from '#shared/scuffle/model';
  import ProvisoPicker from '../../editing/ProvisoPicker.svelte';

  let { scene, onchange }: { scene: PreparedScene; onchange: (changes: Partial<PreparedScene>) => void } = $props();

  let wanted = $state(false);

  const { opponents, threats } = $derived(scene);
  /** One who has a proviso of its own is listed apart from the rest of its group. */
  const rows = $derived([
    ...[...Map.groupBy(opponents, ({ proviso }) => JSON.stringify(proviso)).values()].flatMap((alike) =>
      groupsOf(alike).map(({ name, members }) => ({
        name,
        ids: members.map(({ id }) => id),
        proviso: alike[0]?.proviso,
      })),
    ),
    ...threats.map(({ id, name, proviso }) => ({ name, ids: [id], proviso })),
  ]);

  function mark(ids: string[], proviso?: Proviso): void {
    const marked = <Part extends { id: string }>(part: Part): Part =>
      ids.includes(part.id) ? { ...part, proviso } : part;
    onchange({ opponents: opponents.map(marked), threats: threats.map(marked) });
  }
</script>

{#if wanted || rows.some(({ proviso }) => proviso)}
  <section class="card secret stack" aria-label="Who depends on a flag">
    {#each rows as { name, ids, proviso } (ids[0])}
      <div role="group" aria-label={name}>
        <b class="small" dir="auto">{name}{ids.length > 1 ? ` × ${ids.length}` : ''}</b>
        <ProvisoPicker {proviso} onchange={(changed) => mark(ids, changed)} />
      </div>
    {/each}
  </section>
{:else if rows.length > 0}
  <button class="button quiet" data-secret onclick={() => (wanted = true)}>
    <Flag />Let a flag change who is here
  </button>
{/if}
