<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import { PACES, type Pace } from '#shared/battle/computer';
  import { SIDES } from '#shared/battle/terms';
  import { factions } from '../../../ui/factions.svelte';
  import { under, type Anchor } from '../../shell/anchor';
  import { keyLabel } from '../../shell/keyboard';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import Popover from '../../shell/Popover.svelte';
  import SideLabel from '../SideLabel.svelte';
  import type { ComputerPlayer } from './computer-player.svelte';

  let { computer }: { computer: ComputerPlayer } = $props();

  const PLAYERS = [
    [null, 'A person'],
    ['gentle', 'Gentle'],
    ['quick', 'Quick'],
    ['strong', 'Strong'],
  ] as const;
  const PACE_WORDS: Record<Pace, [string, string]> = {
    brisk: ['Brisk', 'A turn in about a second, for playing alone.'],
    steady: ['Steady', 'Time to follow each step on the TV.'],
    miniatures: ['Slow', 'Twelve seconds after each move, for someone to move the miniature.'],
    wait: ['Wait for me', 'After each move it waits for Enter.'],
  };

  let button: HTMLButtonElement;
  let at = $state<Anchor | null>(null);
  const { levels, realDice, pace } = $derived(computer.seats);

  onKey(
    'game',
    keyMap(() => ({ 'ctrl+k': () => button.click() })),
  );
</script>

<button
  class={['button', computer.isSeated ? 'offer' : 'quiet']}
  aria-label="Computer opponent"
  title="Give a side to the computer, or take it back ({keyLabel('Ctrl+K')})"
  aria-haspopup="dialog"
  bind:this={button}
  onclick={(event) => (at = under(event))}
>
  <Bot />Computer
</button>
{#if at}
  <Popover {at} label="Computer opponent" onclose={() => (at = null)}>
    <h2 class="caption">Who plays</h2>
    {#each SIDES as side (side)}
      <div class="row-of">
        <SideLabel {side} />
        <div class="segments grow" role="group" aria-label="Who plays {factions[side].name}">
          {#each PLAYERS as [level, label] (level)}
            <button
              class="button"
              aria-pressed={levels[side] === level}
              onclick={() => computer.seat({ levels: { ...levels, [side]: level } })}
            >
              {label}
            </button>
          {/each}
        </div>
      </div>
    {/each}
    <p class="small muted">
      Gentle makes a beginner’s mistakes. Quick goes by the odds. Strong plays its best. None sees a secret or dice to
      come.
    </p>
    <h2 class="caption">Its dice and cards</h2>
    <div class="segments" role="group" aria-label="Its dice and cards">
      <button class="button" aria-pressed={!realDice} onclick={() => computer.seat({ realDice: false })}>
        The app rolls
      </button>
      <button class="button" aria-pressed={realDice} onclick={() => computer.seat({ realDice: true })}>
        We roll for it
      </button>
    </div>
    <h2 class="caption">Pace</h2>
    <div class="segments" role="group" aria-label="Pace">
      {#each PACES as each (each)}
        <button class="button" aria-pressed={pace === each} onclick={() => computer.seat({ pace: each })}>
          {PACE_WORDS[each][0]}
        </button>
      {/each}
    </div>
    <p class="small muted">{PACE_WORDS[pace][1]}</p>
  </Popover>
{/if}
