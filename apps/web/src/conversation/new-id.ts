/** A version 4 UUID. `crypto.randomUUID` is missing over plain http, except on localhost. */
export function newId(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (slot, index: number) => {
    const digit = (digits[index] ?? 0) % 16;
    return (slot === 'x' ? digit : 8 + (digit % 4)).toString(16);
  });
}
