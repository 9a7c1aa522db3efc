/** Whether one letter was added, dropped, changed or swapped with its neighbour. */
export function isOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1 || a === b) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const matchAfter = (inA: number, inB: number) => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return matchAfter(1, 1) || matchAfter(1, 0) || matchAfter(0, 1) || (swapped && matchAfter(2, 2));
}
