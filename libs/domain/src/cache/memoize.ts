/**
 * Remembers a pure function's answers. Keys come from users, so the memory is bounded: when it is
 * full it starts afresh, which costs less per hit than tracking what was used last.
 */
export function memoize<Key, Value>(limit: number, compute: (key: Key) => Value) {
  const answers = new Map<Key, Value>();
  return (key: Key): Value => {
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known as Value;
    if (answers.size >= limit) answers.clear();
    const answer = compute(key);
    answers.set(key, answer);
    return answer;
  };
}
