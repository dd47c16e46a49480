export const SAFETY_REQUESTS = {};

export type SafetyReplies = Record<keyof typeof SAFETY_REQUESTS, never>;
