export const ARCHIVE_REQUESTS = {};

export type ArchiveReplies = Record<keyof typeof ARCHIVE_REQUESTS, never>;
