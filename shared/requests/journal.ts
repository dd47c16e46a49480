export const JOURNAL_REQUESTS = {};

export type JournalReplies = Record<keyof typeof JOURNAL_REQUESTS, never>;
