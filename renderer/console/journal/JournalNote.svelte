<script lang="ts">
  import { LONGEST_NOTE } from '#shared/campaign/terms';
  import SecretNote from '../scuffle/editors/SecretNote.svelte';

  interface Props {
    label?: string;
    /** A new object whenever the home screen is read again, so that it replaces what was typed even if it is equal. */
    saved: { text: string };
    save: (typed: { text: string; visit: string }) => unknown;
    /** Hears when the field is left, if anything was typed. */
    ondone?: () => unknown;
  }

  let { label, saved, save, ondone }: Props = $props();

  let text = $derived(saved.text);
  /** While the referee types, a home screen that was read earlier must not take the text back. */
  let typed = $state<string | null>(null);

  function leave(): void {
    if (typed === null) return;
    [text, typed] = [typed, null];
    ondone?.();
  }
</script>

<div onfocusout={leave}>
  <SecretNote {label} value={typed ?? text} longest={LONGEST_NOTE} ontype={(now) => ((typed = now.text), save(now))} />
</div>
