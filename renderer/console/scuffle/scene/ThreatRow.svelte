<script lang="ts">
  import type { Threat, ThreatSheet } from '#shared/scuffle/model';
  import Stepper from '../../shell/Stepper.svelte';
  import ListedRow from './ListedRow.svelte';

  interface Props {
    threat: Threat;
    /** A scene's countdowns run in failures. */
    inScene: boolean;
    edit: (changes: Partial<ThreatSheet>, visit?: string) => unknown;
    onremove: () => unknown;
  }

  let { threat, inScene, edit, onremove }: Props = $props();

  const FIRST_COUNTDOWN = 3;
  const { name, countdown } = $derived(threat);
</script>

<ListedRow kind="threat" sheet={threat} tone={countdown === 0 && 'refuse-text'} {edit} {onremove}>
  {#snippet figure()}
    {#if countdown !== null}
      <Stepper
        label="{inScene ? 'Failures' : 'Rounds'} left for {name}"
        value={countdown}
        onchange={(left) => edit({ countdown: left })}
      />
    {/if}
  {/snippet}
  <button class="button" onclick={() => edit({ countdown: countdown === null ? FIRST_COUNTDOWN : null })}>
    {countdown === null ? 'Start a countdown' : 'Stop the countdown'}
  </button>
</ListedRow>
