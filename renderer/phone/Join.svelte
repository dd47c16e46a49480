<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS } from '#shared/phones/limits';
  import type { Joining } from '#shared/phones/views';
  import { isolate } from '#shared/words';
  import type { Connection } from './connection.svelte';
  import Message from './Message.svelte';
  import { recall, remember } from './remembered';

  let { connection, place }: { connection: Connection; place: Joining } = $props();

  let typed = $state(recall('name') ?? '');
  let picked = $state<string | null>(null);
  let trouble = $state<string | null>(null);
  let wasKnocking = false;

  const chosen = $derived(place.seats.find(({ id }) => id === (place.name === null ? picked : place.asked)));

  const [title, text] = $derived.by(() => {
    if (place.name === null) return ['Join the table', 'Say who you are, and the referee will let you in.'];
    const hello = `Hello, ${isolate(place.name)}`;
    if (chosen) return [hello, `Waiting for the referee to let you play ${isolate(chosen.name)}.`];
    if (!place.admitted) return [hello, 'Waiting for the referee to let you in.'];
    return [hello, place.seats.length > 0 ? 'You are in.' : 'You are in. Waiting for the referee’s next game.'];
  });

  async function join(seat: string | null): Promise<void> {
    const name = place.name ?? typed.replace(/\s+/g, ' ').trim();
    remember('name', name);
    const result = await connection.ask({ say: 'join', name, seat });
    trouble = result.ok ? null : result.error;
  }

  function pick(seat: string): void {
    picked = seat;
    if (place.name !== null) void join(seat);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void join(chosen?.id ?? null);
  }

  // An app that has restarted has forgotten who was waiting to be admitted.
  $effect(() => {
    if (wasKnocking && place.name === null) untrack(() => void join(chosen?.id ?? null));
    wasKnocking = place.name !== null && !place.admitted;
  });
</script>

{#snippet seats()}
  {#if place.seats.length > 0}
    <div class="stack" role="group" aria-labelledby="seats">
      <b id="seats">Whom do you play?</b>
      <div class="wrapping seats">
        {#each place.seats as { id, name } (id)}
          <button type="button" class="button" aria-pressed={id === chosen?.id} onclick={() => pick(id)}>
            <bdi>{name}</bdi>
          </button>
        {/each}
      </div>
    </div>
  {/if}
  {#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
{/snippet}

{#snippet rest()}
  {#if place.name === null}
    <form class="stack" onsubmit={submit}>
      <label class="stack">
        <b>Your name</b>
        <input class="field" dir="auto" autocomplete="given-name" maxlength={LIMITS.nameLength} bind:value={typed} />
      </label>
      {@render seats()}
      <div class="actions"><button class="button main" disabled={typed.trim() === ''}>Ask to join</button></div>
    </form>
  {:else}
    {@render seats()}
  {/if}
{/snippet}

<Message {title} {text} children={place.name === null || place.seats.length > 0 ? rest : undefined} />

<style>
  form {
    gap: var(--space-4);
  }
  .seats > .button {
    min-height: 50px;
    flex: 1 1 40%;
  }
  .trouble {
    color: var(--refuse);
  }
</style>
