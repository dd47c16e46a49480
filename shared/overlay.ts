/** Something that the referee has chosen to lay over the game on the TV. */
export interface OverlayMark {
  kind: string;
}
