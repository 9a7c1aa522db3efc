/** An item that a source could tell more about. */
export interface CompletionJob {
  readonly tripId: string;
  readonly userId: string;
  readonly itemId: string;
}

/** Jobs are queued by `TripStore`, in the transaction of the change that calls for them. */
export interface JobQueue {
  /** A job whose handler rejects is tried again later. The signal aborts at shutdown. */
  work(handler: (job: CompletionJob, signal: AbortSignal) => Promise<void>): Promise<void>;
}
