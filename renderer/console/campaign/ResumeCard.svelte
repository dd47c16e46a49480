<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { factionOf, playersNamed } from '#shared/battle/factions';
  import { goalRule } from '#shared/battle/goal-table';
  import { SIDES } from '#shared/battle/terms';
  import type { GameView } from '#shared/campaign/views';
  import { wordFor } from '#shared/scuffle/terms';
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

<section data-testid="resume" aria-label="Pick up where you left off">
  <div class="picture">
    {#if game.kind === 'battle'}
      <Thumbnail scene={game.view.scene} />
    {:else}
      {const star = $derived(
        game.view.scuffle.opponents.find(({ shown }) => shown !== 'hidden') ??
          game.view.scuffle.characters.find(({ hidden }) => !hidden) ??
          game.view.scuffle.heroes[0],
      )}
      {#if star}<Avatar portrait={star.portrait} />{/if}
    {/if}
  </div>
  <div class="stack grow words">
    <h3 class="one-line">{game.title}</h3>
    <p class="muted one-line">{standing}</p>
    <p class="small two-lines">{game.play.log.lines.at(-1)?.text}</p>
  </div>
  <div class="sides stack">
    {#if game.kind === 'battle'}
      {#each SIDES as side (side)}
        {const progress = $derived(game.view.progress[side])}
        {const { have, need, detail } = $derived(progress)}
        {const player = $derived(playersNamed(game.view.battle.players[side]))}
        {const faction = $derived(factionOf(game.view.battle, side))}
        <div>
          <b class="row-of" style:color={faction.colours.text}>
            <SideBadge {side} {faction} /><span class="one-line">{faction.tag}{player && ` · ${player}`}</span>
          </b>
          <p class="small muted one-line" title={detail}><b>{goalRule(progress).badge(have, need)}</b> · {detail}</p>
        </div>
      {/each}
    {:else}
      {#each game.view.scuffle.opponents.slice(0, 2) as { id, name, gumption, max, shown } (id)}
        <div>
          <p class="two-lines"><b>{name}</b></p>
          {#if shown === 'figures' || !privacy.on}<Stars {gumption} {max} />{/if}
        </div>
      {/each}
    {/if}
  </div>
  <button class="button main" onclick={resume}>
    <Play />Resume the {game.kind === 'battle' ? game.kind : wordFor(game.view.scuffle)}<kbd>Enter</kbd>
  </button>
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-2) var(--space-4) var(--space-2) var(--space-2);
    border-radius: var(--radius-card);
    background: linear-gradient(100deg, var(--card) 50%, var(--go-wash));
  }
  .picture {
    width: 6.4em;
    height: 6.4em;
    flex: none;
  }
  .words {
    gap: 1px;
  }
  h3 {
    font: var(--size-title) / 1.2 var(--font-display);
  }
  .sides {
    width: 14em;
    gap: var(--space-1);
    padding-left: var(--space-4);
    border-left: 1px solid var(--line);
  }
  @media (max-width: 1240px) {
    .sides {
      display: none;
    }
  }
</style>
