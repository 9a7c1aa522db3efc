import { asksAbout, asksNothing, onlyTalks, plans, searches } from '../scorers/index.ts';

const lacking = (say, ...topics) => ({ say, expect: [asksAbout(...topics)] });
const reply = (answer, outcome) => ({ answer, expect: [outcome, asksNothing] });

export const asking = {
  'ask/origin': [
    lacking('5 days in Rome in May for two', 'origin'),
    reply("we're in Glasgow", plans({ from: 'Glasgow', visits: ['Rome'], days: 5, adults: 2 })),
  ],
  'ask/dates': [
    lacking("I'd love to do 6 days in Morocco, flying out of Brussels", 'dates'),
    reply(
      'probably late October',
      plans({ from: 'Brussels', visits: ['Morocco'], month: '2027-10', days: 6 }),
    ),
  ],
  'ask/length': [
    lacking('Berlin to Greece in June with my partner, plan something', 'length', 'dates'),
    reply('9 days or so', plans({ visits: ['Greece'], month: '2027-06', days: 9, adults: 2 })),
  ],
  'ask/everything': [
    lacking('i need a holiday', 'destination', 'origin', 'dates', 'length'),
    reply(
      'Somewhere like Valencia? 4 days in March, from Leeds',
      plans({ from: 'Leeds', visits: ['Spain'], month: '2027-03', days: 4 }),
    ),
  ],
  'ask/flight-date': [
    lacking('find me a flight from Oslo to Rome', 'dates'),
    reply(
      'the 3rd of March',
      searches('search_flights', { from: 'Oslo', to: 'Rome', date: '2027-03-03' }),
    ),
  ],
  'ask/reversed-dates': [
    lacking('Paris from Dublin, leaving 20 May 2027 and back 14 May 2027', 'dates', 'length'),
    reply(
      'oops, 14 to 20 May',
      plans({ visits: ['Paris'], start: '2027-05-14', end: '2027-05-20' }),
    ),
  ],
  'ask/greeting': [{ say: 'hey, what can you do?', expect: [onlyTalks] }],
  'ask/thanks': [
    {
      say: 'Helsinki to Tallinn, 3 days from 4 June',
      expect: [plans({ visits: ['Tallinn'], days: 3 }), asksNothing],
    },
    { say: "perfect, thanks! I'll show my wife tonight", expect: [onlyTalks] },
  ],
};
