<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import LogOut from '@lucide/svelte/icons/log-out';
  import type { Threat, ThreatSheet } from '#shared/scuffle/model';
  import { beside, type Anchor } from '../../shell/anchor';
  import InlineText from '../../shell/InlineText.svelte';
  import Popover from '../../shell/Popover.svelte';
  import Stepper from '../../shell/Stepper.svelte';
  import SecretNote from '../editors/SecretNote.svelte';

  let {
    threat,
    edit,
    onremove,
  }: { threat: Threat; edit: (changes: Partial<ThreatSheet>, visit?: string) => unknown; onremove: () => unknown } =
    $props();

  const FIRST_COUNTDOWN = 3;
  let editor = $state<Anchor | null>(null);
  const { name, note, countdown, hidden } = $derived(threat);
</script>

<li class={['card row-of', { secret: hidden }]} data-testid="threat" data-name={name}>
  <button
    class={['grow one-line', { 'refuse-text': countdown === 0 }]}
    title={note || name}
    onclick={(event) => (editor = beside(event))}
  >
    {name}
  </button>
  {#if countdown !== null}<Stepper
      label="Rounds left for {name}"
      value={countdown}
      onchange={(left) => edit({ countdown: left })}
    />{/if}
  <button
    class={hidden ? 'secret-text' : 'muted'}
    aria-label="{hidden ? 'Show' : 'Hide'} {name}"
    title={hidden ? 'Not on the TV' : 'On the TV'}
    onclick={() => edit({ hidden: !hidden })}
  >
    {#if hidden}<EyeOff />{:else}<Eye />{/if}
  </button>
  {#if editor}
    <Popover at={editor} label="Edit {name}" onclose={() => (editor = null)}>
      <div class="display">
        <InlineText label="Name" value={name} onchange={(next) => next && edit({ name: next })} />
      </div>
      <SecretNote value={note} onchange={(next, visit) => edit({ note: next }, visit)} />
      <div class="row-of">
        <button class="button grow" onclick={() => edit({ countdown: countdown === null ? FIRST_COUNTDOWN : null })}>
          {countdown === null ? 'Start a countdown' : 'Stop the countdown'}
        </button>
        <button class="button quiet" onclick={onremove}><LogOut />It is over</button>
      </div>
    </Popover>
  {/if}
</li>

<style>
  li {
    min-height: 2.4em;
    padding: 0 0.6em;
    border-radius: var(--radius-control);
  }
  .one-line {
    font-weight: 600;
    text-align: left;
  }
</style>
