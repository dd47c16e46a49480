import type { CommandOf } from '#shared/battle/commands';

type Recruit = CommandOf<'add-unit' | 'field-unit'>;

const TYPE = 'application/x-space-opera-recruit';

export function dragRecruit(event: DragEvent, recruit: Recruit): void {
  event.dataTransfer?.setData(TYPE, JSON.stringify(recruit));
}

/** The troop that was dragged from the roster, unless something else was dropped. */
export function droppedRecruit(event: DragEvent): Recruit | null {
  event.preventDefault();
  const data = event.dataTransfer?.getData(TYPE);
  return data ? (JSON.parse(data) as Recruit) : null;
}
