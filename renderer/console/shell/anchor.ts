export interface Anchor {
  x: number;
  y: number;
}

/** The spot just under the control that was pressed, for a popover. */
export function under({ currentTarget }: { currentTarget: HTMLElement }): Anchor {
  const { left, bottom } = currentTarget.getBoundingClientRect();
  return { x: left, y: bottom + 6 };
}
