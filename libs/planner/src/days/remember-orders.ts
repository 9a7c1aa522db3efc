type Judge = (day: number, places: readonly number[]) => number;

/** Judges each order of a day once: the search keeps coming back to the same few. */
export function rememberOrders(placeCount: number, judge: Judge): Judge {
  const verdictsByDay: Map<number, number>[] = [];
  return (day, places) => {
    // The order as the digits of one number.
    let key = 0;
    for (const place of places) key = key * (placeCount + 1) + place + 1;
    if (key > Number.MAX_SAFE_INTEGER) return judge(day, places);

    const verdicts = (verdictsByDay[day] ??= new Map<number, number>());
    let verdict = verdicts.get(key);
    if (verdict === undefined) verdicts.set(key, (verdict = judge(day, places)));
    return verdict;
  };
}
