/**
 * The first message of a new trip, by trip id, on its way from the start screen to the trip's own.
 * It is kept out of the address so that a reload or a shared link cannot send it again.
 */
export const openingRequests = new Map<string, { text: string; model: string | undefined }>();
