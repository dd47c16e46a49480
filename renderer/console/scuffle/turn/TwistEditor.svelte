<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Pin from '@lucide/svelte/icons/pin';
  import { tagFor, telling } from '#shared/scuffle/stories';
  import type { Twist } from '#shared/scuffle/terms';
  import type { TurnPlan } from '#shared/scuffle/views';
  import { capitalise } from '#shared/words';
  import { LONGEST_NAME } from '#shared/names';
  import { onTyped } from '../../shell/half-typed';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import type { TurnDraft } from './turn-draft';

  type Rolled = NonNullable<TurnPlan['rolled']>;

  let { rolled, draft, twist }: { rolled: Rolled; draft: TurnDraft; twist: Twist } = $props();

  const { story, tag, offer } = $derived(rolled.outcome);
  const label = $derived(`The ${capitalise(twist)}`);

  const tell = (text: string) => draft.edit((now) => telling(text.trim(), now));

  function toggleOffer(): void {
    draft.edit(({ outcome, prompts }) => {
      const [first = '', second = ''] = new Set(
        [outcome.story, ...prompts.map((prompt) => prompt.story)].filter(Boolean),
      );
      return { offer: outcome.offer ? null : [first, second] };
    });
  }

  function pick(text: string): void {
    if (!offer) tell(text === story ? '' : text);
    else if (!offer.includes(text)) draft.edit(() => ({ offer: [offer[1], text] }));
  }

  const reword = (index: number, text: string) =>
    draft.edit(({ outcome }) => ({
      offer: outcome.offer && (index === 0 ? [text, outcome.offer[1]] : [outcome.offer[0], text]),
    }));

  function leave(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key === 'Enter') event.currentTarget.blur();
  }

  const numbered = $derived(offer ?? rolled.prompts.map((prompt) => prompt.story));
  onKey(
    'game',
    keyMap(() => Object.fromEntries(numbered.map((text, index) => [index + 1, () => tell(text)]))),
  );
</script>

{#if offer}
  {#each offer as text, index (index)}
    <div class="row-of">
      <input
        class="field"
        maxlength="500"
        dir="auto"
        aria-label="Choice {index + 1}"
        value={text}
        onkeydown={leave}
        {@attach onTyped(({ value }) => reword(index, value))}
      />
      <button
        class="button offer"
        aria-label="They chose {index + 1}"
        onclick={() => draft.edit((now) => telling(now.outcome.offer?.[index] ?? '', now))}
      >
        They chose<kbd>{index + 1}</kbd>
      </button>
    </div>
  {/each}
{:else}
  <div class="row-of">
    <input
      class="field"
      maxlength="500"
      dir="auto"
      aria-label={label}
      placeholder="{label}: type your own, or take one below"
      value={story}
      onkeydown={leave}
      {@attach onTyped(({ value }) => tell(value))}
    />
    {#if tag !== null}
      <input
        class="field tag"
        maxlength={LONGEST_NAME}
        dir="auto"
        aria-label="The tag’s name"
        value={tag}
        onkeydown={leave}
        {@attach onTyped(({ value }) => draft.edit(() => ({ tag: value.trim() || null })))}
      />
    {/if}
    <button
      class="button"
      aria-pressed={tag !== null}
      onclick={() => draft.edit((now) => ({ tag: now.outcome.tag === null ? tagFor(now.outcome.story, now) : null }))}
    >
      <Pin />Keep as a tag
    </button>
  </div>
{/if}
<div class="row-of ideas">
  {#each rolled.prompts as { story: text, harmTaken, harmDealt }, index (index)}
    <button
      class="button idea small"
      data-testid="prompt"
      title={text}
      aria-pressed={offer ? offer.includes(text) : text === story}
      onclick={() => pick(text)}
    >
      {#if !offer}<kbd>{index + 1}</kbd>{/if}
      <span class="grow">{text}{harmTaken || harmDealt ? ` (+${harmTaken ?? harmDealt} Harm)` : ''}</span>
    </button>
  {/each}
  <button class="button small choose" title="Puts two on the TV" aria-pressed={offer !== null} onclick={toggleOffer}>
    <ListChecks />Let them choose
  </button>
</div>

<style>
  .tag {
    width: 11em;
    flex: none;
  }
  .ideas {
    align-items: stretch;
    gap: 5px;
  }
  .ideas .button {
    padding: 0.3em 0.6em;
    font-size: var(--size-caption);
    text-align: left;
    white-space: normal;
  }
  .idea {
    min-width: 0;
    flex: 1 1 0;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  .choose {
    width: 7.5em;
  }
</style>
