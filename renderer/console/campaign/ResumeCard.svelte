<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { SIDE_NAMES, SIDES } from '#shared/battle/terms';
  import type { GameView } from '#shared/campaign/views';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import Stars from '../../ui/scuffle/Stars.svelte';
  import SideBadge from '../../ui/SideBadge.svelte';
  import Avatar from '../scuffle/Avatar.svelte';
  import { privacy } from '../secrets/privacy.svelte';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import { keyMap, onKey } from '../shell/keys.svelte';

  let { game, standing }: { game: GameView; standing: string } = $props();

  const resume = () => app.showGame(() => ask('game.open', { id: game.id }));

  onKey(
    'screen',
    keyMap(() => ({ enter: resume })),
  );
</script>

<section data-testid="resume">
  <div class="picture">
    {#if game.kind === 'battle'}
      <Thumbnail scene={game.view.scene} />
    {:else}
      {const star = $derived(
        game.view.scuffle.opponents.find(({ shown }) => shown !== 'hidden') ?? game.view.scuffle.heroes[0],
      )}
      {#if star}<Avatar portrait={star.portrait} />{/if}
    {/if}
  </div>
  <div class="stack grow words">
    <h2 class="caption">Pick up where you left off</h2>
    <h3 class="one-line">{game.title}</h3>
    <p class="muted">{standing}</p>
    <p class="two-lines">{game.play.log.lines.at(-1)?.text}</p>
    <button class="button main" onclick={resume}><Play />Resume the {game.kind}<kbd>Enter</kbd></button>
  </div>
  <div class="sides stack">
    {#if game.kind === 'battle'}
      {#each SIDES as side (side)}
        {const { have, need, detail } = $derived(game.view.progress[side])}
        {const player = $derived(game.view.battle.players[side])}
        <div>
          <b class="row-of {side}-text">
            <SideBadge {side} /><span class="one-line">{SIDE_NAMES[side]}{player && ` · ${player}`}</span>
          </b>
          <p class="display">{have} of {need}</p>
          <p class="small muted">{detail}</p>
        </div>
      {/each}
    {:else}
      {#each game.view.scuffle.opponents.slice(0, 3) as { id, name, gumption, max, shown } (id)}
        <div>
          <p class="two-lines"><b>{name}</b></p>
          {#if shown === 'figures' || !privacy.on}<Stars {gumption} {max} />{/if}
        </div>
      {/each}
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    gap: 1.4em;
    padding: 0.85em;
    border-radius: var(--radius-card);
    background: linear-gradient(100deg, var(--card) 50%, var(--go-wash));
  }
  .picture {
    width: 12em;
    height: 12em;
    flex: none;
  }
  .words {
    align-items: start;
    gap: 2px;
  }
  h3 {
    max-width: 100%;
    font: 2em / 1.2 var(--font-display);
  }
  .main {
    margin-top: auto;
  }
  .sides {
    width: 14em;
    justify-content: center;
    gap: var(--space-3);
    padding-left: 1.4em;
    border-left: 1px solid var(--line);
  }
  @media (max-width: 1100px) {
    section {
      gap: 1em;
    }
    .picture {
      width: 9em;
      height: 9em;
    }
    .sides {
      width: 10em;
      padding-left: 1em;
    }
  }
</style>
