import { expect, it } from '@jest/globals';
import { mergeListings } from '../../src/index.js';

const listing = (name, metresNorth = 0, more = {}) => ({
  place: { name, lat: 40 + metresNorth / 111_200, lon: 0 },
  category: 'sight',
  rank: 2,
  source: { name: 'first' },
  ...more,
});
const food = { category: 'food' };

it.each([
  ['case, accents and order', listing('Museu do Azulejo'), listing('AZULEJO muséu', 300), 1],
  [
    'another language',
    listing('Clock Museum', 0, { otherNames: ['時計博物館'] }),
    listing('時計博物館', 50),
    1,
  ],
  [
    'one Wikidata id',
    listing('Old Fort', 0, { wikidata: 'Q1' }),
    listing('Kastro', 900, { wikidata: 'Q1' }),
    1,
  ],
  ['a longer name next door', listing('Louvre'), listing('Louvre Museum', 40), 1],
  ['a longer name across town', listing('Central Park'), listing('Central Park Zoo', 500), 2],
  [
    'two Wikidata ids',
    listing('St Mary', 0, { wikidata: 'Q1' }),
    listing('St Mary', 200, { wikidata: 'Q2' }),
    2,
  ],
  ['two branches of a chain', listing('Bean Bar', 0, food), listing('Bean Bar', 200, food), 2],
  ['a café named after its museum', listing('Louvre'), listing('Louvre', 10, food), 2],
])('counts places that differ by %s', (_, first, second, count) => {
  expect(mergeListings([first, second])).toHaveLength(count);
});

it('takes the better hours with their source, and never another source’s words', () => {
  const guide = listing('Fort', 0, { openingHours: '09:00-17:00', hoursBasis: 'estimate' });
  const live = listing('Fort', 0, {
    openingHours: '10:00-16:00',
    hoursBasis: 'researched',
    summary: 'Theirs.',
    source: { name: 'second' },
  });
  expect(mergeListings([guide, live])).toEqual([
    { ...guide, openingHours: '10:00-16:00', hoursBasis: 'researched', hoursSource: live.source },
  ]);
  expect(mergeListings([live, guide])).toEqual([live]);
});
