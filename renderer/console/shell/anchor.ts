export interface Anchor {
  x: number;
  y: number;
  /** The popover ends at `x`, rather than starting there. */
  leftwards?: boolean;
}

/** The spot just under the control that was pressed, for a popover. */
export function under({ currentTarget }: { currentTarget: HTMLElement }): Anchor {
  const { left, bottom } = currentTarget.getBoundingClientRect();
  return { x: left, y: bottom + 6 };
}

/** The spot beside the card that holds the control, on the side with more room, so that the card stays in view. */
export function beside({ currentTarget }: { currentTarget: HTMLElement }): Anchor {
  const { left, right, top } = (currentTarget.closest('li') ?? currentTarget).getBoundingClientRect();
  return left > window.innerWidth / 2 ? { x: left - 8, y: top, leftwards: true } : { x: right + 8, y: top };
}
