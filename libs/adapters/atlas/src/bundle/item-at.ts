/** Follows an index that the build wrote, so one that leads nowhere is a fault in the build. */
export function itemAt<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`The atlas has nothing at index ${index}.`);
  return item;
}
