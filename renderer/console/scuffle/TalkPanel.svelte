<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import MessageCircleOff from '@lucide/svelte/icons/message-circle-off';
  import { LONGEST_NAME } from '#shared/names';
  import AskPanel from '../game/AskPanel.svelte';
  import type { DiceEntry } from '../game/dice-entry.svelte';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import Avatar from './Avatar.svelte';
  import Decided from './Decided.svelte';
  import LastRoll from './LastRoll.svelte';
  import { passCheckTo, type ScuffleGame } from './scuffle-game';

  let { game, entry }: { game: ScuffleGame; entry: DiceEntry } = $props();

  const NUMBERED = 9;

  let field = $state<HTMLInputElement>();
  const { heroes, characters, speaking } = $derived(game.now.view.scuffle);
  const crew = $derived(heroes.filter(({ present }) => present));
  const everyone = $derived([...characters, ...crew.map((hero) => ({ ...hero, hidden: false }))]);
  const speaker = $derived(everyone.find(({ id }) => id === speaking?.who));
  const lines = $derived(
    characters.flatMap(({ id, name, portrait, lines }) => lines.map((words) => ({ who: id, name, portrait, words }))),
  );
  const said = $derived(lines.findIndex(({ who, words }) => who === speaking?.who && words === speaking.words));
  /** Only the speaker's own next line, so that a key cannot reveal a hidden character. */
  const next = $derived(lines.find(({ who }, index) => index > said && who === speaking?.who));

  const say = (who: string, words = '') => game.submit({ do: 'speak', speech: { who, words } });
  const hush = () => game.submit({ do: 'speak', speech: null });

  function pass(by: 1 | -1): void {
    const inSight = everyone.filter(({ hidden }) => !hidden).map(({ id }) => id);
    const place = speaking ? inSight.indexOf(speaking.who) : -1;
    const who = inSight.at((place < 0 ? Math.min(by, 0) : place + by) % inSight.length);
    if (who) void say(who);
  }

  function typed({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const words = currentTarget.value.trim();
    if (key === 'Enter' && speaker && words) void say(speaker.id, words);
    if (key !== 'Enter' && key !== 'Escape') return;
    currentTarget.value = '';
    currentTarget.blur();
  }

  onKey(
    'game',
    keyMap(() =>
      entry.retyping
        ? {}
        : {
            ...Object.fromEntries(crew.slice(0, NUMBERED).map(({ id }, at) => [at + 1, () => passCheckTo(game, id)])),
            arrowright: () => pass(1),
            arrowleft: () => pass(-1),
            s: () => field?.focus(),
            n: next && (() => say(next.who, next.words)),
            escape: speaking !== null && hush,
          },
    ),
  );
</script>

<div class="stack scrolls grow" data-testid="talk">
  <Decided {game} or="or play on" />
  <h2 class="row-of"><span class="ask grow">Who is speaking?</span><kbd class="muted">←→</kbd></h2>
  <div class="speakers" role="group" aria-label="Who is speaking">
    {#each everyone as { id, name, portrait, hidden } (id)}
      <button
        class={['button', { secret: hidden }]}
        title={hidden ? `${name} comes on, and speaks` : name}
        aria-pressed={id === speaker?.id}
        onclick={() => id !== speaker?.id && say(id)}
      >
        <Avatar {portrait} /><span class="two-lines">{name}</span>
      </button>
    {/each}
    <button class="button" aria-pressed={!speaker} onclick={() => speaking && hush()}>
      <span class="nobody"><MessageCircleOff /></span>Nobody
    </button>
  </div>
  <!-- It stays while nobody speaks, so that the lines do not move under the pointer when one is clicked. -->
  <label class="row-of">
    <input
      class="field"
      maxlength={LONGEST_NAME}
      dir="auto"
      aria-label="What is said"
      disabled={!speaker}
      placeholder={speaker
        ? `Words for ${speaker.name} on the TV, if you like`
        : 'Choose a speaker to type their words'}
      bind:this={field}
      onkeydown={typed}
    /><kbd class="muted">S</kbd>
  </label>
  {#if lines.length > 0}
    <div class="stack lines" role="group" aria-label="Prepared lines" data-secret>
      {#each lines as line, index (index)}
        <button
          class="button"
          title={line.name}
          aria-pressed={index === said}
          onclick={() => say(line.who, line.words)}
        >
          <Avatar portrait={line.portrait} /><span class="grow">{line.words}</span>
          {#if line === next}<kbd>N</kbd>{/if}
        </button>
      {/each}
    </div>
  {/if}
  <LastRoll {entry} />
</div>
<AskPanel {entry} rollLabel="Roll" />
<h3 class="caption">Who makes a check?</h3>
<div class="checks" role="group" aria-label="Who makes a check">
  {#each crew as { id, name }, at (id)}
    <button class="button tall" onclick={() => passCheckTo(game, id)}>
      <Dices /><span class="one-line">{name}</span>{#if at < NUMBERED}<kbd>{at + 1}</kbd>{/if}
    </button>
  {:else}
    <p class="muted">Nobody is here to roll. Add a hero, on the left.</p>
  {/each}
</div>

<style>
  .ask {
    font: var(--size-hero) / 1.2 var(--font-display);
  }
  .speakers,
  .checks {
    display: grid;
    gap: 6px;
  }
  .speakers {
    --avatar: 2.6em;
    grid-template-columns: repeat(auto-fill, minmax(6.6em, 1fr));
  }
  .speakers > .button {
    flex-direction: column;
    justify-content: start;
    gap: 0.25em;
    padding: 0.5em 0.3em;
    line-height: 1.1;
  }
  .nobody {
    display: grid;
    height: 1.3em;
    place-items: center;
    font-size: 2em;
  }
  .lines {
    --avatar: 1.9em;
    gap: 3px;
  }
  .lines > .button {
    padding: 0.2em 0.6em 0.2em 0.3em;
    font-weight: 400;
    overflow-wrap: anywhere;
    text-align: left;
    white-space: normal;
  }
  .checks {
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(9em, 1fr));
  }
</style>
