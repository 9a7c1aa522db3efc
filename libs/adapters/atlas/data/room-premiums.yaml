# Model-written. How much more a town's rooms cost than its country's price level suggests.
2.6: ['Oia, GR', 'Mykonos, GR', 'Positano, IT', 'Capri, IT', 'Saint-Tropez, FR']
2: ['Fira, GR', 'Amalfi, IT', 'Tulum, MX', 'Ibiza, ES', 'Dubrovnik, HR', 'Aspen, US']
1.65:
  [
    'New York, US',
    'Venice, IT',
    'London, GB',
    'Paris, FR',
    'Amsterdam, NL',
    'Barcelona, ES',
    'Boston, US',
    'Honolulu, US',
    'Cancún, MX',
    'Hvar, HR',
    'Mumbai, IN',
    'Banff, CA',
  ]
1.4:
  [
    'Rome, IT',
    'Florence, IT',
    'Milan, IT',
    'Lisbon, PT',
    'Madrid, ES',
    'Edinburgh, GB',
    'Tokyo, JP',
    'Kyoto, JP',
    'Istanbul, TR',
    'Marrakesh, MA',
    'Cape Town, ZA',
    'Shanghai, CN',
    'Beijing, CN',
    'Cartagena, CO',
    'Seminyak, ID',
    'Ubud, ID',
    'Cairo, EG',
    'Delhi, IN',
    'Sorrento, IT',
    'Split, HR',
    'Moscow, RU',
  ]
1.25:
  [
    'San Francisco, US',
    'Los Angeles, US',
    'Washington, US',
    'Miami, US',
    'Vancouver, CA',
    'Toronto, CA',
    'Dublin, IE',
    'Munich, DE',
    'Nice, FR',
    'Porto, PT',
    'Prague, CZ',
    'Budapest, HU',
    'Athens, GR',
    'Copenhagen, DK',
    'Sydney, AU',
    'Queenstown, NZ',
    'Bangkok, TH',
    'Mexico City, MX',
    'Rio de Janeiro, BR',
  ]
