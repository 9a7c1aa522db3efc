import { asksNothing, plans, refines } from '../scorers/index.ts';

const opening = (say, ...visits) => ({ say, expect: [plans({ visits })] });
const change = (say, pick, changes) => ({ say, expect: [refines(pick, changes), asksNothing] });

const IBERIA = opening(
  '8 days in Lisbon and Porto in May from Berlin, two adults',
  'Lisbon',
  'Porto',
);
const ITALY = opening(
  'Rome, Florence and Venice, 10 days in September, from London',
  'Rome',
  'Florence',
  'Venice',
);

export const refining = {
  'refine/cheaper': [
    IBERIA,
    change('I like the priciest one but can you get the cost down a bit?', 'dearest', {
      cheaper: true,
    }),
  ],
  'refine/extra-night': [
    IBERIA,
    change('option 2 with one more night in Porto pls', 'second', { nights: ['Porto', 1] }),
  ],
  'refine/add-stop': [
    IBERIA,
    change('Could we squeeze Coimbra into the first one?', 'first', { adds: 'Coimbra' }),
  ],
  'refine/drop-stop': [
    ITALY,
    change('Take Venice out of the cheapest one, too touristy', 'cheapest', { drops: 'Venice' }),
  ],
  'refine/swap': [
    ITALY,
    change('in the last one do Bologna instead of Florence', 'last', {
      drops: 'Florence',
      adds: 'Bologna',
    }),
  ],
  'refine/twice': [
    ITALY,
    change('Add Naples to the second trip.', 'second', { adds: 'Naples' }),
    change('Nice. And drop Venice from that one.', 'second', { drops: 'Venice', adds: 'Naples' }),
  ],
};
