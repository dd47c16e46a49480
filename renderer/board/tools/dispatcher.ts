import type { BoardPointer, Mark } from '../marks';
import type { Keys, Tool, ToolStack } from './tool';

/** Makes one tool of a screen's stack. The frontmost that can answer does, and all of them draw their marks. */
export class Dispatcher implements Tool {
  /** It may since have left the stack, and must still be told that it has lost the pointer. */
  #lastPointed: Tool | undefined;

  constructor(private readonly stack: () => ToolStack) {}

  get hint(): string {
    return this.#tools.find(({ hint }) => hint)?.hint ?? '';
  }

  get cursor(): string {
    return this.#tools.find(({ cursor }) => cursor)?.cursor ?? 'default';
  }

  get marks(): Mark[] {
    return this.#tools.reverse().flatMap(({ marks = [] }) => marks);
  }

  get keys(): Keys {
    const all = this.#tools.reverse().flatMap(({ keys = {} }) => Object.entries(keys));
    return Object.fromEntries(all.filter(([, action]) => action));
  }

  readonly pointer = (pointer: BoardPointer): boolean => {
    const tools = this.#tools;
    const pointed = tools.find((tool) => tool.pointer && (tool.wants?.(pointer) ?? true));
    const isTaken = pointed?.pointer?.(pointer) ?? false;
    for (const tool of new Set([...tools, this.#lastPointed])) if (tool !== pointed) tool?.missed?.(pointer);
    this.#lastPointed = pointed;
    return isTaken;
  };

  get #tools(): Tool[] {
    return this.stack().filter((tool) => !!tool);
  }
}
