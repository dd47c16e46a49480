export const PRINTING_REQUESTS = {};

export interface PrintingReplies {}
