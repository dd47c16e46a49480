<script lang="ts">
  import { isTakenOut } from '#shared/scuffle/terms';
  import type { Recap } from '#shared/scuffle/views';
  import { count, signed } from '#shared/words';
  import Stars from '../../ui/scuffle/Stars.svelte';
  import { app } from '../shell/app.svelte';
  import InlineText from '../shell/InlineText.svelte';
  import Avatar from './Avatar.svelte';
  import type { ScuffleGame } from './scuffle-game';
  import TagChip from './TagChip.svelte';

  let { game, recap }: { game: ScuffleGame; recap: Recap } = $props();

  const { scuffle } = $derived(game.now.view);
</script>

<div class="stack scrolls grow" data-testid="recap">
  <h2>
    <InlineText
      label="How it ended"
      value={scuffle.ending ?? ''}
      onchange={(ending) => game.submit({ do: 'set-ending', ending: ending || 'It is over' })}
    />
  </h2>
  <p class="muted">
    {count(recap.rounds, 'round')}. Heat {scuffle.heat} ({signed(recap.heatGained)}).
    {scuffle.carries
      ? 'Gumption and Heat carry to the next scuffle.'
      : 'This was the example: your own crew and Heat are untouched.'}
  </p>
  <table class="card">
    <thead class="caption">
      <tr><th>Hero</th><th>Gumption</th><th>Successes</th><th>Harm dealt</th><th>Harm taken</th></tr>
    </thead>
    <tbody>
      {#each recap.heroes as { id, successes, rolls, harmDealt, harmTaken } (id)}
        {const hero = $derived(scuffle.heroes.find((each) => each.id === id))}
        {#if hero}
          <tr>
            <th><span class="row-of"><Avatar portrait={hero.portrait} out={isTakenOut(hero)} />{hero.name}</span></th>
            <td><Stars gumption={hero.gumption} max={hero.max} /></td>
            <td>{successes} of {rolls}</td>
            <td>{harmDealt}</td>
            <td>{harmTaken}</td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
  <ul class="tokens">
    {#each recap.moments as { twist, story }, index (index)}<TagChip tag={{ id: '', name: story, twist }} />{/each}
  </ul>
</div>
<div class="row-of">
  <button class="button tall" onclick={() => game.submit({ do: 'set-ending', ending: null })}>Carry on</button>
  <button class="button main grow" onclick={() => app.showHome()}>Back to the campaign</button>
</div>

<style>
  h2 {
    margin-left: -0.3em;
    font: var(--size-hero) / 1.2 var(--font-display);
  }
  table {
    --avatar: 2.4em;
    border-spacing: 0.4em;
    text-align: left;
  }
</style>
