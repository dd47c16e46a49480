<script lang="ts">
  import { ENDINGS } from '#shared/scuffle/endings';
  import { isReached, isTakenOut } from '#shared/scuffle/terms';
  import type { Recap } from '#shared/scuffle/views';
  import { signed } from '#shared/words';
  import Stars from '../../ui/scuffle/Stars.svelte';
  import AfterGame from '../plan/AfterGame.svelte';
  import { app } from '../shell/app.svelte';
  import InlineText from '../shell/InlineText.svelte';
  import Avatar from './Avatar.svelte';
  import type { ScuffleGame } from './scuffle-game';
  import TagChip from './TagChip.svelte';

  let { game, recap }: { game: ScuffleGame; recap: Recap } = $props();

  const { scuffle } = $derived(game.now.view);
  const total = (figure: 'successes' | 'rolls') => recap.heroes.reduce((sum, hero) => sum + hero[figure], 0);
  const { mode, goals, opponents } = $derived(scuffle);
  const fought = $derived(mode === 'scuffle');
  const figures = $derived([
    ...(fought ? [[recap.rounds, recap.rounds === 1 ? 'round' : 'rounds']] : []),
    [`${total('successes')} of ${total('rolls')}`, 'rolls succeeded'],
    ...(fought ? [[`${opponents.filter(isTakenOut).length} of ${opponents.length}`, 'opponents Taken Out']] : []),
    ...(goals.length > 0 ? [[`${goals.filter(isReached).length} of ${goals.length}`, 'goals reached']] : []),
    [`Heat ${scuffle.heat}`, recap.heatGained === 0 ? 'as it was' : `${signed(recap.heatGained)} in this ${mode}`],
  ]);
  const end = (ending: string) => game.submit({ do: 'set-ending', ending: ending || 'It is over' });
</script>

<div class="stack scrolls grow recap" data-testid="recap">
  <h2>
    <InlineText label="How it ended" value={scuffle.ending ?? ''} onchange={end} />
  </h2>
  <div class="tokens" role="group" aria-label="Endings">
    {#each ENDINGS[fought ? 'scuffle' : 'scene'] as ending (ending)}
      <button class="button" aria-pressed={ending === scuffle.ending} onclick={() => end(ending)}>{ending}</button>
    {/each}
  </div>
  <div class="figures">
    {#each figures as [figure, label] (label)}
      <p class="card"><b class="display">{figure}</b> <span class="small muted">{label}</span></p>
    {/each}
  </div>
  <table class="card">
    <thead class="caption">
      <tr>
        <th>Hero</th><th>Gumption</th><th>Successes</th>{#if fought}<th>Harm dealt</th>{/if}<th>Harm taken</th>
      </tr>
    </thead>
    <tbody>
      {#each recap.heroes as { id, successes, rolls, harmDealt, harmTaken } (id)}
        {const hero = $derived(scuffle.heroes.find((each) => each.id === id))}
        {#if hero}
          <tr>
            <th><span class="row-of"><Avatar portrait={hero.portrait} out={isTakenOut(hero)} />{hero.name}</span></th>
            <td><Stars gumption={hero.gumption} max={hero.max} /></td>
            <td>{successes} of {rolls}</td>
            {#if fought}<td>{harmDealt}</td>{/if}
            <td>{harmTaken}</td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
  {#if recap.moments.length > 0}
    <h3 class="caption">Snags and Benefits</h3>
    <ul class="stack moments">
      {#each recap.moments as { twist, story }, index (index)}<TagChip tag={{ id: '', name: story, twist }} />{/each}
    </ul>
  {/if}
  <p class="muted">
    {scuffle.carries
      ? `This is how the ${mode} ended. What it did to Gumption and Heat carries to the next.`
      : 'This was the example: your own crew and Heat are untouched.'}
  </p>
</div>
<AfterGame game={game.now}>
  {#snippet children(confirmFirst)}<div class="row-of">
      <button class="button tall" onclick={() => game.submit({ do: 'set-ending', ending: null })}>
        Reopen the {mode}
      </button>
      {#if !game.now.isAtPlace}
        <button class="button tall" onclick={() => (app.screen = { is: 'new-scuffle' })}>Next scuffle</button>
      {/if}
      <button class={['button tall grow', { main: !confirmFirst }]} onclick={() => app.showHome()}>
        Back to the campaign
      </button>
    </div>{/snippet}
</AfterGame>

<style>
  /* Room for the ending's field, which hangs out so that its words line up with the rest. */
  .recap {
    margin-left: calc(-1 * var(--space-3));
    padding-left: var(--space-3);
  }
  h2 {
    margin-left: -0.3em;
    font: var(--size-hero) / 1.2 var(--font-display);
  }
  .figures {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }
  .figures b {
    display: block;
  }
  h3 {
    margin-top: var(--space-1);
  }
  .moments {
    gap: var(--space-1);
  }
  table {
    --avatar: 2.4em;
    border-spacing: 0.4em;
    text-align: left;
  }
</style>
