export const LAB_REQUESTS = {};

export interface LabReplies {}
