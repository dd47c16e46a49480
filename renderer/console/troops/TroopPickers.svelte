<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { tick } from 'svelte';
  import { triggerFor } from '#shared/battle/effect-cells';
  import type { CardEvent, Effect, Profile } from '#shared/battle/model';
  import CardEventEditor from '../editing/CardEventEditor.svelte';
  import EffectPicker from '../editing/EffectPicker.svelte';
  import Popover from '../shell/Popover.svelte';
  import FigurePicker from './FigurePicker.svelte';
  import type { RosterGrid } from './roster-grid.svelte';

  let { grid }: { grid: RosterGrid } = $props();

  const TITLES = { figure: 'Figure', doubles: 'Doubles effect', event: 'Event' };
  const NEW_DOUBLES: Effect = { kind: 'red token', whom: { who: 'target' } };
  const NEW_EVENT: CardEvent = {
    name: 'Second Wind',
    ...triggerFor(['AS', 'AH', 'AD', 'AC']),
    effect: { kind: 'ready', whom: { who: 'self' } },
  };

  const edit = (changes: Partial<Profile>) => grid.edit(grid.row, changes);

  /** The button gives way to the pickers, and hands them the focus. */
  async function add(button: HTMLElement, changes: Partial<Profile>): Promise<void> {
    const popover = button.parentElement;
    edit(changes);
    await tick();
    const first = popover?.querySelector<HTMLElement>('input, select');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }

  function close(): void {
    grid.picking = null;
    // After the key or click that closed it has had its effect on the focus.
    setTimeout(() => grid.focus());
  }

  function share(changes: Partial<Profile>): void {
    grid.editAll(changes);
    close();
  }

  const finishing = (name: string) => (changes: Partial<Profile>) => {
    grid.edit(
      grid.troops.findIndex((troop) => troop.name === name),
      changes,
    );
    close();
  };
</script>

{#if grid.picking && grid.troop}
  {const { what, at } = $derived(grid.picking)}
  {const troop = $derived(grid.troop)}
  {const finish = $derived(finishing(troop.name))}
  <Popover {at} label="{TITLES[what]} of {troop.name}" onclose={close}>
    <header class="row-of">
      <h2 class="caption grow">{TITLES[what]}</h2>
      {#if what !== 'figure' && troop[what]}
        <button class="button quiet" onclick={() => finish({ [what]: null })}><Trash />Remove</button>
        <button class="button offer" onclick={close}>Done</button>
      {/if}
    </header>
    {#if what === 'figure'}
      {const { family = 'human' } = $derived(troop)}
      {const isMixed = $derived(grid.troops.some((other) => (other.family ?? 'human') !== family))}
      <FigurePicker
        {troop}
        onpick={finish}
        onfamily={(picked) => edit({ family: picked })}
        onshare={isMixed ? () => share({ family }) : undefined}
      />
    {:else if what === 'doubles' && troop.doubles}
      <EffectPicker effect={troop.doubles} of="doubles" onchange={(doubles) => edit({ doubles })} />
    {:else if what === 'event' && troop.event}
      <CardEventEditor event={troop.event} of="unit-event" onchange={(event) => edit({ event })} />
    {:else}
      <p class="muted">
        {what === 'event' ? 'No card does anything for this troop.' : 'Nothing more happens when its dice match.'}
      </p>
      <button
        class="button offer"
        data-autofocus
        onclick={({ currentTarget }) =>
          add(currentTarget, what === 'event' ? { event: NEW_EVENT } : { doubles: NEW_DOUBLES })}
      >
        <Plus />Add one
      </button>
    {/if}
  </Popover>
{/if}
