const DENIAL = /\b(no|not|none|nothing|never|neither|nor|cannot|without|rather|if|whether)\b|n't/i;
const CLAUSE_END = /[.!?,;:]\s|\n|—|\bbut\b/;

export const anyOf = (...patterns) =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** Whether some clause states it as a fact, and not after a denial or an "if". */
export const asserts = (words, pattern) =>
  words.split(CLAUSE_END).some((clause) => {
    const at = clause.search(pattern);
    return at >= 0 && !DENIAL.test(clause.slice(0, at));
  });
