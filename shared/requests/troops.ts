export const TROOPS_REQUESTS = {};

export interface TroopsReplies {}
