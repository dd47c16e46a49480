<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { AS_PUBLIC } from '#shared/game/viewer';
  import { under, type Anchor } from '../shell/anchor';
  import { copyFor, type Printout } from './printout';

  interface Props {
    /** What it prints, such as "Print the roster". */
    label: string;
    /** Beside the icon. With none, it is a small square. */
    text?: string;
    quiet?: boolean;
    disabled?: boolean;
    printout: () => Printout | Promise<Printout>;
  }

  let { label, text, quiet = false, disabled = false, printout }: Props = $props();

  let open = $state.raw<{ at: Anchor; printout: Printout; players: Printout } | null>(null);

  async function show(at: Anchor): Promise<void> {
    const whole = await printout();
    open = { at, printout: whole, players: await copyFor(AS_PUBLIC, whole) };
  }
</script>

<button
  class={['button', { quiet: quiet || !text, square: !text }]}
  aria-label={label}
  title={label}
  {disabled}
  onclick={(event) => show(under(event))}
>
  <Printer />{text}
</button>
{#if open}
  {const chosen = $derived(open)}
  {#await import('./PrintPopover.svelte') then { default: PrintPopover }}
    <PrintPopover
      {label}
      at={chosen.at}
      printout={chosen.printout}
      players={chosen.players}
      onclose={() => (open = null)}
    />
  {/await}
{/if}
