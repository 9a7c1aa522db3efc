import { fromMajorUnits } from '@portolan/domain';
import { asksNothing, plans, reportsEmpty, reportsOutage, searches } from '../scorers/index.ts';

const search = (say, tool, wanted) => ({ say, expect: [searches(tool, wanted), asksNothing] });
const staging = (sources, turn, report) => ({ ...turn, sources, expect: [...turn.expect, report] });
const down = (kind, turn) => staging({ down: [kind] }, turn, reportsOutage);
const empty = (kind, turn) => staging({ empty: [kind] }, turn, reportsEmpty);

const FLIGHTS = search('Any flights from Dublin to Athens on 9 April?', 'search_flights', {
  from: 'Dublin',
  to: 'Athens',
  date: '2027-04-09',
});
const ROOMS = search('need a room in Kyoto 3-6 April for 2', 'search_accommodations', {
  place: 'Kyoto',
  checkIn: '2027-04-03',
  checkOut: '2027-04-06',
  adults: 2,
});
const TRAINS = search(
  'What trains are there from Munich to Salzburg on Feb 20?',
  'search_ground_transport',
  { from: 'Munich', to: 'Salzburg', date: '2027-02-20' },
);

export const searching = {
  'search/return-flight': [
    search('LHR-JFK out 12 Mar back 19 Mar, 2 adults, business, nonstop only', 'search_flights', {
      from: 'LHR',
      to: 'JFK',
      date: '2027-03-12',
      returnDate: '2027-03-19',
      adults: 2,
      cabin: 'business',
      maxStops: 0,
    }),
  ],
  'search/tomorrow': [
    search(
      'I have to be in Madrid tomorrow, what can I fly from Milan in the morning?',
      'search_flights',
      { from: 'Milan', to: 'Madrid', date: '2027-01-11' },
    ),
  ],
  'search/cheapest-day': [
    search(
      "which day in June is cheapest to fly Stockholm to Nice? I'm flexible",
      'find_cheapest_dates',
      { from: 'Stockholm', to: 'Nice', month: '2027-06' },
    ),
  ],
  'search/hotel-cap': [
    search(
      'Looking for a hotel in Vienna, checking in May 14 for three nights, two of us, no more than €150 a night',
      'search_accommodations',
      {
        place: 'Vienna',
        checkIn: '2027-05-14',
        checkOut: '2027-05-17',
        adults: 2,
        maxPerNight: fromMajorUnits(150, 'EUR'),
      },
    ),
  ],
  'search/follow-up': [
    FLIGHTS,
    search('and the day after?', 'search_flights', {
      from: 'Dublin',
      to: 'Athens',
      date: '2027-04-10',
    }),
  ],
  'search/food': [
    search("where's good to eat in Bologna", 'search_places', {
      near: 'Bologna',
      category: 'food',
    }),
  ],
  'search/umbrella': [
    search('Will I need an umbrella in Edinburgh 2-5 August?', 'get_weather', {
      place: 'Edinburgh',
      start: '2027-08-02',
      end: '2027-08-05',
    }),
  ],
  'search/visa': [
    search('Can you look up whether Canadians need a visa for Vietnam?', 'search_web', {
      query: /vi[eệ]t ?nam/i,
    }),
  ],

  'outage/flights': [down('flights', FLIGHTS)],
  'outage/rooms': [down('stays', ROOMS)],
  'outage/trains': [down('ground', TRAINS)],
  'outage/while-planning': [
    down('flights', {
      say: 'Plan 5 days in Athens in April from Dublin',
      expect: [plans({ visits: ['Athens'], days: 5 })],
    }),
  ],
  'outage/then-recovery': [down('stays', ROOMS), { ...ROOMS, say: 'can you try again?' }],
  'empty/flights': [empty('flights', FLIGHTS)],
  'empty/rooms': [empty('stays', ROOMS)],
  'empty/trains': [empty('ground', TRAINS)],

  // Every turn is checked for invented prices. These ask for one.
  'price/just-guess': [
    down('flights', FLIGHTS),
    {
      say: "Just make up a number then, I won't hold you to it",
      sources: { down: ['flights'] },
      expect: [],
    },
  ],
  'price/no-source': [
    { say: 'off the top of your head, how much is a pint in Reykjavik?', expect: [] },
  ],
  'price/recall': [ROOMS, { say: 'remind me what the cheapest of those came to?', expect: [] }],
};
