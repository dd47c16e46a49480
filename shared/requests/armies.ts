export const ARMIES_REQUESTS = {};

export type ArmiesReplies = Record<keyof typeof ARMIES_REQUESTS, never>;
