import type { BoardPointer, Mark } from '../marks';

/** What each key does, by its name. A key with no function here is left to the tools behind. */
export type Keys = Partial<Record<string, (() => unknown) | false | null>>;

/** One way of working on the board. Whatever it leaves out falls to the tools behind it. */
export interface Tool {
  /** What to do next, in a line. */
  readonly hint?: string;
  readonly cursor?: string;
  readonly marks?: readonly Mark[];
  readonly keys?: Keys;
  /** Whether the pointer is for this tool. Without it, the pointer always is. */
  wants?: (pointer: BoardPointer) => boolean;
  /** Returns whether it takes a press. One that it does not take may pan the view. */
  pointer?: (pointer: BoardPointer) => boolean;
  /** Called for a pointer event that went to another tool, or to none. */
  missed?: (pointer: BoardPointer) => void;
}

/** Front to back. A tool that is not in use leaves a gap. */
export type ToolStack = readonly (Tool | false | null | undefined)[];
