import type { Attachment } from '@portolan/domain';

export interface AttachmentStore {
  /** Resolves to false if the trip's files would then take more than `mostBytes`. */
  add(
    tripId: string,
    attachment: Attachment,
    bytes: Uint8Array,
    mostBytes: number,
  ): Promise<boolean>;

  find(tripId: string, id: string): Promise<(Attachment & { bytes: Uint8Array }) | undefined>;

  idsOf(tripId: string): Promise<string[]>;

  /** Removes the files that no item has held since then. */
  removeUnusedSince(time: Date): Promise<void>;
}
