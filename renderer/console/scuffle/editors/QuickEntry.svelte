<script lang="ts">
  import { newCharacter, newGoal, newThreat } from '#shared/scuffle/sheets';
  import { MOST_SEGMENTS } from '#shared/scuffle/terms';
  import { LONGEST_NAME } from '#shared/names';
  import type { Adding } from '../prepare/cast';
  import { freshId } from '../scuffle-game';

  let { kind, onadd }: { kind: 'threat' | 'goal' | 'character'; onadd: (adding: Adding) => void } = $props();

  const USUAL_SEGMENTS = 4;
  const FORMS = {
    threat: { label: 'Threat', example: 'The reactor is overheating', figure: 'Countdown', usual: 'None', most: 99 },
    goal: {
      label: 'Goal',
      example: 'Sabotage the generator',
      figure: 'Successes',
      usual: `${USUAL_SEGMENTS}`,
      most: MOST_SEGMENTS,
    },
    character: { label: 'Character', example: 'The harbour master', figure: null, usual: '', most: 0 },
  };

  const { label, example, figure, usual, most } = $derived(FORMS[kind]);
  let form: HTMLFormElement;
  let nameField: HTMLInputElement;
  let name = $state('');
  let number = $state<number | null>(null);
  let hidden = $state(false);

  function adding(id: string, called: string): Adding {
    if (kind === 'goal') return { do: 'add-goal', goal: { ...newGoal(id, called, number ?? USUAL_SEGMENTS), hidden } };
    if (kind === 'threat') return { do: 'add-threat', threat: { ...newThreat(id, called, number), hidden } };
    return { do: 'add-character', character: { ...newCharacter(id, called), hidden } };
  }

  /** Adds what has been typed, if anything has. Returns false if it cannot be used, and the field then says why. */
  export function take(): boolean {
    if (name.trim() === '') return true;
    if (!form.reportValidity()) return false;
    onadd(adding(freshId(), name.trim()));
    [name, number, hidden] = ['', null, false];
    nameField.focus();
    return true;
  }
</script>

<form bind:this={form} onsubmit={(event) => (event.preventDefault(), take())}>
  <label class={{ whole: !figure }}>
    <span class="caption">{label}</span><input
      class="field"
      maxlength={LONGEST_NAME}
      dir="auto"
      placeholder={example}
      data-autofocus
      bind:this={nameField}
      bind:value={name}
    />
  </label>
  {#if figure}<label>
      <span class="caption">{figure}</span><input
        class="field"
        type="number"
        min="1"
        max={most}
        placeholder={usual}
        bind:value={number}
      />
    </label>{/if}
  <label class="row-of" data-secret><input type="checkbox" bind:checked={hidden} />Not on the TV</label>
  <button class="button offer" disabled={name.trim() === ''}>Add<kbd>Enter</kbd></button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7em;
    gap: var(--space-2);
  }
  .whole {
    grid-column: 1 / -1;
  }
</style>
