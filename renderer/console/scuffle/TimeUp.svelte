<script lang="ts">
  import AlarmClock from '@lucide/svelte/icons/alarm-clock';
  import { dismiss, type ScuffleGame } from './scuffle-game';

  let { game }: { game: ScuffleGame } = $props();

  const due = $derived(game.now.view.scuffle.threats.filter(({ countdown }) => countdown === 0));
</script>

{#each due as { id, name, note } (id)}
  <section class="warning row-of" role="alert" data-testid="time-up">
    <span class="refuse-text"><AlarmClock /></span>
    <p class="grow"><b class="refuse-text">Time is up: {name}.</b> {note}</p>
    <button class="button" onclick={() => game.submit({ do: 'edit-threat', who: id, changes: { countdown: null } })}>
      It stays
    </button>
    <button class="button" onclick={() => dismiss(game, id)}>It is over</button>
  </section>
{/each}

<style>
  section {
    flex: none;
    padding-block: 0.3em;
  }
  p {
    max-height: 3.9em;
    overflow-y: auto;
  }
</style>
