<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import FlagOff from '@lucide/svelte/icons/flag-off';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import X from '@lucide/svelte/icons/x';
  import { isSameFlag } from '#shared/flags';
  import type { Place, PlaceOutcome } from '#shared/plan/model';
  import { MOST_IN_A_PLACE } from '#shared/plan/terms';
  import FlagField from '../editing/FlagField.svelte';
  import type { Named } from '../rules/names';
  import InlineText from '../shell/InlineText.svelte';

  interface Props {
    outcome: PlaceOutcome;
    /** The places that it could open. */
    others: Place[];
    /** How its game can end. */
    results: Named[];
    onchange: (changes: Partial<PlaceOutcome>) => void;
    onremove: () => void;
  }

  let { outcome, others, results, onchange, onremove }: Props = $props();

  const { flags, opens } = $derived(outcome);
  const shut = $derived(others.filter(({ id }) => !opens.includes(id)));
  const without = (gone: string) => flags.filter(({ flag }) => !isSameFlag(flag, gone));

  function open(list: HTMLSelectElement): void {
    onchange({ opens: [...opens, list.value] });
    list.value = '';
  }
</script>

<li class="card stack" data-testid="outcome-card">
  <div class="row-of heading">
    <b class="grow">
      <InlineText
        label="What the map will say"
        placeholder="What happened, for the map"
        value={outcome.label}
        onchange={(label) => onchange({ label })}
      />
    </b>
    <button class="button quiet square" aria-label="Remove the outcome" onclick={onremove}><X /></button>
  </div>
  {#if flags.length + opens.length > 0}
    <div class="tokens">
      {#each flags as { flag, on }, index (index)}
        <span class="token">
          <button
            class="row-of"
            title={on ? 'It is set. Click to clear it instead' : 'It is cleared. Click to set it instead'}
            onclick={() => onchange({ flags: flags.with(index, { flag, on: !on }) })}
          >
            {#if on}<Flag aria-label="Sets" />{:else}<FlagOff aria-label="Clears" />{/if}
            <bdi class={{ cleared: !on }}>{flag}</bdi>
          </button>
          <button class="drop" aria-label="Leave out “{flag}”" onclick={() => onchange({ flags: without(flag) })}>
            <X />
          </button>
        </span>
      {/each}
      {#each others.filter(({ id }) => opens.includes(id)) as { id, name } (id)}
        <button
          class="token go-text"
          aria-label="Do not open {name}"
          onclick={() => onchange({ opens: opens.filter((each) => each !== id) })}
        >
          <MapPin /><bdi>{name}</bdi><X />
        </button>
      {/each}
    </div>
  {/if}
  <div class="row-of">
    {#if flags.length < MOST_IN_A_PLACE}
      <FlagField label="Sets a flag" onchange={(flag) => onchange({ flags: [...without(flag), { flag, on: true }] })} />
    {/if}
    <select
      class="field"
      aria-label="Opens a place"
      disabled={shut.length === 0}
      onchange={({ currentTarget }) => open(currentTarget)}
    >
      <option value="">Opens a place…</option>
      {#each shut as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </div>
  {#if results.length > 0}
    <select
      class="field"
      aria-label="When it is proposed"
      bind:value={() => outcome.after ?? '', (after) => onchange({ after: after || undefined })}
    >
      <option value="">Only when you choose it</option>
      {#each results as { value, label } (value)}<option {value}>Proposed after: {label}</option>{/each}
    </select>
  {/if}
</li>

<style>
  li {
    gap: 6px;
    padding-top: 0.3em;
  }
  .heading {
    gap: 0;
    margin-inline: -0.3em -0.6em;
  }
  .token {
    min-height: 26px;
    padding-block: 0;
    text-align: start;
  }
  .token > button {
    min-height: 24px;
    gap: 0.3em;
    text-align: start;
  }
  .drop {
    display: grid;
    width: 24px;
    flex: none;
    margin-right: -0.4em;
    place-content: center;
  }
  .cleared {
    text-decoration: line-through;
  }
</style>
