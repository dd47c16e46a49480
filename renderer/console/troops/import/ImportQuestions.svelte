<script lang="ts">
  import type { TroopAnswers, TroopPreview } from '#shared/api/troops';
  import { FIELDS, labelOf, type Field } from '#shared/troops/fields';
  import { ENCODINGS } from '#shared/troops/terms';

  interface Props {
    preview: TroopPreview;
    answers: TroopAnswers;
    onanswer: (answers: TroopAnswers) => void;
  }

  let { preview, answers, onanswer }: Props = $props();

  type Column = TroopPreview['columns'][number];

  /** A column stays among the questions once it has been answered. */
  const isAsked = ({ column, field }: Column) => !field || answers.columns.some(([answered]) => answered === column);
  const asked = $derived(preview.columns.filter(isAsked));
  const known = $derived(preview.columns.filter((column) => !isAsked(column)));

  function readAs(column: number, field: Field | null): void {
    const others = answers.columns.filter(([other, its]) => other !== column && (its === null || its !== field));
    onanswer({ ...answers, columns: [...others, [column, field]] });
  }
</script>

{#snippet choice({ column, letters, heading, sample, field }: Column)}
  <label class="row-of">
    <span class="grow">
      <b class="one-line">{letters}: <bdi>{heading || 'no heading'}</bdi></b>
      <span class="small muted one-line"><bdi>{sample}</bdi></span>
    </span>
    <select
      class="field"
      aria-label="Column {letters}, {heading || 'no heading'}"
      bind:value={() => field, (chosen) => readAs(column, chosen)}
    >
      <option value={null}>Leave it out</option>
      {#each FIELDS as each (each)}<option value={each}>{labelOf(each)}</option>{/each}
    </select>
  </label>
{/snippet}

{#if preview.sheets}
  {const { names, chosen } = $derived(preview.sheets)}
  <label class="card row-of">
    <b class="grow">Sheet</b>
    <select class="field" bind:value={() => chosen, (sheet) => onanswer({ columns: [], sheet })}>
      {#each names as name, index (index)}<option value={name}>{name}</option>{/each}
    </select>
  </label>
{/if}
{#if preview.encoding}
  {const guess = $derived(preview.encoding)}
  <label class="card row-of">
    <span class="grow"><b class="one-line">Encoding</b><span class="small muted">If letters look wrong</span></span>
    <select class="field" bind:value={() => guess, (encoding) => onanswer({ ...answers, encoding })}>
      {#each Object.entries({ [guess]: guess, ...ENCODINGS }) as [encoding, label] (encoding)}
        <option value={encoding}>{label}</option>
      {/each}
    </select>
  </label>
{/if}
{#if asked.length > 0}
  <div class="card stack">
    <h3>{asked.length === 1 ? 'What is this column?' : 'What are these columns?'}</h3>
    {#each asked as column (column.column)}{@render choice(column)}{/each}
  </div>
{/if}
{#if known.length > 0}
  <details class="card" open={asked.length === 0 && preview.findings.length === 0}>
    <summary><b>Columns that were recognised ({known.length})</b></summary>
    <div class="stack">
      {#each known as column (column.column)}{@render choice(column)}{/each}
    </div>
  </details>
{/if}

<style>
  select {
    width: 11.5em;
    flex: none;
  }
  .one-line {
    display: block;
  }
  summary {
    cursor: pointer;
  }
  details .stack {
    margin-top: var(--space-2);
  }
</style>
