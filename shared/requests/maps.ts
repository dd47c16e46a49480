export const MAPS_REQUESTS = {};

export interface MapsReplies {}
