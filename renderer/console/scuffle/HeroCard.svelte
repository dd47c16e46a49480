<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Hero } from '#shared/scuffle/model';
  import { isTakenOut, RESPONSE_NAMES } from '#shared/scuffle/terms';
  import { capitalise } from '#shared/words';
  import DieFace from '../../ui/DieFace.svelte';
  import SituationChip from '../../ui/scuffle/SituationChip.svelte';
  import Stars from '../../ui/scuffle/Stars.svelte';
  import { beside, type Anchor } from '../shell/anchor';
  import Avatar from './Avatar.svelte';
  import { passCheckTo, type ScuffleGame } from './scuffle-game';

  let {
    game,
    hero,
    compact,
    onedit,
  }: { game: ScuffleGame; hero: Hero; compact: boolean; onedit: (at: Anchor) => void } = $props();

  const { scuffle, plan } = $derived(game.shown.view);
  const checks = $derived(scuffle.mode !== 'scuffle');
  const rolling = $derived(!game.past && game.now.play.pending?.command.do === 'round');
  const roll = $derived(rolling ? undefined : scuffle.rolls.find((rolled) => rolled.hero === hero.id));
  const turn = $derived(rolling ? undefined : scuffle.turns.find((taken) => taken.hero === hero.id));
  const place = $derived(scuffle.waiting.indexOf(hero.id));
  const tied = $derived(
    roll && scuffle.rolls.some(({ hero: other, kept }) => other === scuffle.waiting[place - 1] && kept === roll.kept),
  );
  const up = $derived(plan?.command.hero === hero.id);
  const out = $derived(isTakenOut(hero));
  const late = $derived(scuffle.inRound && place < 0 && !turn);
  const status = $derived(out ? 'Taken Out' : up ? 'Up now' : checks ? '' : turn ? 'Done' : late ? 'Next round' : '');

  const choose = () => passCheckTo(game, hero.id);

  function edit(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    onedit(beside(event));
  }
</script>

<li class={['card', { up, compact }]} data-testid="hero" data-name={hero.name} oncontextmenu={edit}>
  <button class="face" tabindex="-1" aria-hidden="true" onclick={checks ? choose : edit}>
    <Avatar portrait={hero.portrait} {out} />
  </button>
  <div class="row-of title">
    <button
      class="name one-line"
      title={[hero.name, hero.player, ...hero.conditions].filter(Boolean).join(' · ')}
      onclick={checks ? choose : edit}
    >
      {hero.name}
    </button>
    <b class={['small', out ? 'refuse-text' : up ? 'go-text' : 'muted']}>{status}</b>
    {#if place > 0}
      <button
        class={['early', tied ? 'go-text' : 'muted']}
        aria-label="{hero.name} goes earlier"
        title={tied ? 'A tie: go earlier' : 'Go earlier'}
        onclick={() => game.submit({ do: 'go-earlier', hero: hero.id })}
      >
        <ArrowUp />
      </button>
    {/if}
    {#if checks}<button class="muted" aria-label="Edit {hero.name}" onclick={edit}><Pencil /></button>{/if}
  </div>
  <div class="stars">
    <Stars
      gumption={hero.gumption}
      max={hero.max}
      onset={(gumption) => game.submit({ do: 'set-gumption', who: hero.id, gumption, reason: '' })}
    />
  </div>
  {#if roll}
    <div class="row-of roll">
      <span class="row-of dice grow">
        {#each roll.faces as face, index (index)}<DieFace
            die={6}
            {face}
            dim={index !== roll.faces.indexOf(roll.kept)}
          />{/each}
      </span>
      <SituationChip situation={roll.situation} />
    </div>
  {/if}
  {#if !compact}
    <p class="small words">
      {#each [...hero.knacks, ...hero.gear.map(({ name }) => name)] as word, index (index)}<span>{word}</span>{/each}
      {#each hero.conditions as word, index (index)}<span class="refuse-text">{word}</span>{/each}
    </p>
    {#if turn}
      <p class="small muted">
        {RESPONSE_NAMES[turn.response]}: {turn.success ? 'success' : 'failure'}{turn.twist
          ? ` with a ${capitalise(turn.twist)}`
          : ''}{turn.harmTaken > 0 ? `, ${turn.harmTaken} Harm` : ''}.
      </p>
    {/if}
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 3.7em minmax(0, 1fr);
    align-items: center;
    gap: 0.3em 0.65em;
    padding: 0.65em;
  }
  .up {
    background: var(--go-wash);
    box-shadow: inset 0 0 0 2px var(--go);
  }
  .face {
    grid-row: span 2;
  }
  .title {
    gap: var(--space-1);
  }
  .name {
    flex: 1;
    font: 1.4em / 1.15 var(--font-display);
    text-align: left;
  }
  b {
    white-space: nowrap;
  }
  .roll,
  p {
    grid-column: 1 / -1;
  }
  .roll {
    font-size: var(--size-caption);
  }
  .dice {
    gap: 3px;
    font-size: 0.85em;
  }
  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .words span {
    padding: 0.1em 0.5em;
    border-radius: var(--radius-chip);
    background: var(--raised);
    font-weight: 600;
  }
  .compact {
    grid-template-columns: 3.2em minmax(0, 1fr);
    gap: 0 0.5em;
    padding: 0.35em 0.5em;
  }
  .compact .face {
    grid-row: span 3;
  }
  .compact .name {
    font-size: 1.15em;
  }
  .compact .stars {
    font-size: 0.8em;
  }
  .compact .roll {
    grid-column: 2;
  }
  .compact .dice {
    font-size: 0.72em;
  }
  @media (max-width: 1100px) {
    li {
      grid-template-columns: 3em minmax(0, 1fr);
    }
    .name {
      font-size: 1.2em;
    }
  }
</style>
