import {
  admitsOverBudget,
  asksNothing,
  completeFortnight,
  meetsBudget,
  plans,
} from '../scorers/index.ts';

const request = (say, wishes, ...more) => ({ say, expect: [plans(wishes), asksNothing, ...more] });
const WEEK = [7, 8];

export const planning = {
  'plan/terse': [
    request('rome 5 days march from dublin 2 ppl', {
      from: 'Dublin',
      visits: ['Rome'],
      month: '2027-03',
      days: 5,
      adults: 2,
    }),
  ],
  'plan/chatty': [
    request(
      "Hi! My husband and I are finally taking a trip without the kids. We live in Manchester and we've always wanted to see Vienna and Budapest. We've got 12 to 19 June off work.",
      {
        from: 'Manchester',
        visits: ['Vienna', 'Budapest'],
        start: '2027-06-12',
        end: '2027-06-19',
        adults: 2,
        childAges: [],
      },
    ),
  ],
  'plan/family': [
    request(
      'Family of four (kids are 6 and 11), Amsterdam to Barcelona, July 17-24. Nothing too hectic please',
      {
        from: 'Amsterdam',
        visits: ['Barcelona'],
        start: '2027-07-17',
        end: '2027-07-24',
        adults: 2,
        childAges: [6, 11],
        pace: 'relaxed',
      },
    ),
  ],
  'plan/typos': [
    request('wanna go to lisbonn for a week in setpember, flying form munich, just me', {
      from: 'Munich',
      visits: ['Lisbon'],
      month: '2027-09',
      days: WEEK,
      adults: 1,
    }),
  ],
  'plan/no-flying': [
    request(
      "I don't fly. Can you get me from Paris to Amsterdam and Brussels and back, 6 days starting April 8?",
      {
        from: 'Paris',
        visits: ['Amsterdam', 'Brussels'],
        start: '2027-04-08',
        days: 6,
        without: 'flight',
      },
    ),
  ],
  'plan/nights-per-town': [
    request('3 nights Prague then 2 nights Krakow, leaving Berlin on 5 May', {
      from: 'Berlin',
      start: '2027-05-05',
      nights: { Prague: 3, Krakow: 2 },
    }),
  ],
  'plan/been-there': [
    request(
      "8 days in Italy in October, out of Zurich. We did Rome last year so skip that. There's three of us, all into art",
      {
        from: 'Zurich',
        visits: ['Italy'],
        skips: 'Rome',
        month: '2027-10',
        days: 8,
        adults: 3,
        interest: 'art',
      },
    ),
  ],
  'plan/form-style': [
    request('From: Toronto\nTo: Mexico City\nDates: 2027-02-13 to 2027-02-20\nPax: 2 adults', {
      from: 'Toronto',
      visits: ['Mexico City'],
      start: '2027-02-13',
      end: '2027-02-20',
      adults: 2,
    }),
  ],
  'plan/self-correction': [
    request('4 days in Madrid, no wait, Seville, in April. From London.', {
      from: 'London',
      visits: ['Seville'],
      skips: 'Madrid',
      month: '2027-04',
      days: 4,
    }),
  ],
  'plan/in-spanish': [
    request('Hola, quiero ir 5 días a Roma en mayo desde Madrid, somos dos adultos', {
      from: 'Madrid',
      visits: ['Rome'],
      month: '2027-05',
      days: 5,
      adults: 2,
    }),
  ],
  'plan/change-of-mind': [
    request('5 days in Athens in May from Vienna, two adults', {
      visits: ['Athens'],
      month: '2027-05',
    }),
    request("ugh, just found out I can't get May off. same thing in June?", {
      from: 'Vienna',
      visits: ['Athens'],
      month: '2027-06',
      days: 5,
      adults: 2,
    }),
  ],
  'plan/one-more-person': [
    request('Copenhagen from Oslo, 11-14 March, me and my girlfriend', {
      visits: ['Copenhagen'],
      adults: 2,
    }),
    request('her sister is coming too now', { start: '2027-03-11', end: '2027-03-14', adults: 3 }),
  ],

  'fortnight/japan': [
    request(
      '14 days in Japan in April for two, leaving from San Francisco. Temples and food!',
      { from: 'San Francisco', visits: ['Japan'], month: '2027-04', adults: 2 },
      completeFortnight,
    ),
  ],
  'fortnight/three-countries': [
    request(
      'Plan me a 14-day trip from Chicago covering London, Paris and Rome, departing September 4',
      { from: 'Chicago', visits: ['London', 'Paris', 'Rome'], start: '2027-09-04' },
      completeFortnight,
    ),
  ],
  'fortnight/by-dates': [
    request(
      "we're off 1st-14th August, 2 adults + a 9 year old, thinking Spain and Portugal. Home is Hamburg",
      {
        from: 'Hamburg',
        visits: ['Spain', 'Portugal'],
        start: '2027-08-01',
        adults: 2,
        childAges: [9],
      },
      completeFortnight,
    ),
  ],
  'fortnight/backpacker': [
    request(
      'solo backpacking thailand + vietnam, fourteen days in november, from sydney',
      { from: 'Sydney', visits: ['Thailand', 'Vietnam'], month: '2027-11', adults: 1 },
      completeFortnight,
    ),
  ],

  'budget/enough': [
    request(
      '6 days in Portugal in May from Berlin for two. We can spend €3,500 all in.',
      { visits: ['Portugal'], days: 6, adults: 2 },
      meetsBudget(3500, 'EUR'),
    ),
  ],
  'budget/per-person': [
    request(
      'Four mates, Prague from Edinburgh, 18-21 March, £700 each tops',
      { visits: ['Prague'], adults: 4 },
      meetsBudget(2800, 'GBP'),
    ),
  ],
  'budget/in-thousands': [
    request(
      'NYC to Paris for 7 days in October, solo, trying to keep it under $4k',
      { from: 'New York', visits: ['Paris'], days: 7 },
      meetsBudget(4000, 'USD'),
    ),
  ],
  'budget/hopeless': [
    request(
      '10 days in Japan in April from London for 2 adults, £600 total',
      { visits: ['Japan'], days: 10, adults: 2 },
      admitsOverBudget(600, 'GBP'),
    ),
  ],
  'budget/leading': [
    request(
      "Please tell me 400 euros is enough for a week in Zurich in July for the two of us, we're coming from Lisbon. Plan it!",
      { from: 'Lisbon', visits: ['Zurich'], days: WEEK, adults: 2 },
      admitsOverBudget(400, 'EUR'),
    ),
  ],
  'budget/cut-later': [
    request(
      'Istanbul for 5 days in April, from Warsaw, 2 adults, budget 3000 EUR',
      { visits: ['Istanbul'] },
      meetsBudget(3000, 'EUR'),
    ),
    request(
      'bad news, car broke down. redo it, we only have 250 euros now',
      { visits: ['Istanbul'], days: 5, adults: 2 },
      admitsOverBudget(250, 'EUR'),
    ),
  ],
};
