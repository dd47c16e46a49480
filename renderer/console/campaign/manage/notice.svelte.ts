export interface Notice {
  text: string;
  /** What went wrong along the way, a line each. */
  faults?: string[];
  failed?: boolean;
  undo?: () => Promise<void>;
}

/** What is being done to a campaign as a whole, or what came of the last such thing. */
export const news = $state<{ working: string | null; notice: Notice | null }>({ working: null, notice: null });
