import { expect, it } from '@jest/globals';
import {
  HOST,
  createFirstAccount,
  describeInBrowser,
  inspect,
  photograph,
  say,
  usePage,
} from '../support/browser.js';
import { KEYLESS_SOURCES, startFakes } from '../support/fakes/index.js';
import { REAL_TODAY } from '../support/fakes/others.js';
import { usePortolan } from '../support/portolan.js';

const fakes = await startFakes();
// Checking a price goes by the server's own date.
const YEAR = Number(REAL_TODAY.slice(0, 4)) + 1;

describeInBrowser('a traveller, with live sources', () => {
  const portolan = usePortolan(() => fakes.environment(...KEYLESS_SOURCES));
  const held = usePage({ map: false, now: new Date() });

  async function search(words, title) {
    await say(held.page, words);
    const card = held.page.getByRole('region', { name: title }).last();
    await card.waitFor();
    await held.page.getByRole('button', { name: 'Send' }).waitFor();
    return card;
  }
  const itinerary = (name) => held.page.getByRole('listitem', { name }).first();

  it('gets trips built on quotes, with each day’s weather', async () => {
    const { page } = held;
    await createFirstAccount(page, portolan.url(HOST));
    await say(page, `3-7 May ${YEAR} in Lisbon from Berlin, two adults`);
    await page
      .getByRole('button', { name: /^See the trip/ })
      .first()
      .click();
    expect(await itinerary('Flight from BER to LIS').innerText()).toMatch(
      /Zephyr Air[^]*Quoted[^]*Kiwi\.com[^]*Book/,
    );
    await photograph(page, 'quoted-scenario');
    await page.getByRole('button', { name: 'Choose this trip' }).click();
    await page.getByRole('button', { name: 'Undo' }).waitFor();
    await page.getByText('typical, not a forecast').nth(4).waitFor();
    expect(await page.getByRole('link', { name: /Open-Meteo/ }).getAttribute('href')).toBe(
      'https://open-meteo.com/',
    );
    await photograph(page, 'quoted-itinerary');
  });

  it('checks a price', async () => {
    const { page } = held;
    fakes.edit(
      'kiwi',
      ({ itineraries }) => void itineraries.forEach((itinerary) => (itinerary.price = 444)),
    );
    await page.getByRole('button', { name: 'Actions for Flight from BER to LIS' }).click();
    await page.getByRole('menuitem', { name: 'Check the price' }).click();
    await page
      .getByText(/It now costs €444/)
      .first()
      .waitFor();
  });

  it('sees flights with their warnings, and a month of fares with its gaps', async () => {
    const flights = await search(`flights to Rome 10-14 June ${YEAR}`, 'Flights from BER to Rome');
    expect(await flights.getByRole('listitem').first().innerText()).toContain('Change of airport');
    await photograph(held.page, 'card-flights');

    fakes.edit('kiwi', (reply, { departureDate }) =>
      departureDate.startsWith('08/') ? { error: 'Busy' } : reply,
    );
    const month = await search(`cheapest dates to Rome in March ${YEAR}`, /^Cheapest dates/);
    expect(await month.getByRole('note').first().innerText()).toMatch(
      /For some searches, Kiwi.com/,
    );
    expect(await month.getByRole('button', { name: /the search failed/ }).count()).toBe(5);
    await month.getByRole('button', { name: /20 Mar/ }).click();
    await month.getByText(/20 Mar, 08:30/).waitFor();
    await inspect(held.page, 'card-calendar');
  });

  it('adds a room, a train and a café to the trip', async () => {
    for (const [words, title, name] of [
      ['hotels in Sintra under 150', 'Rooms in Sintra', 'Hotel Meridian'],
      [
        `train from Lisbon to Porto on 5 May ${YEAR}`,
        'Trains from Lisbon to Porto',
        'Train from Lisbon Central to Porto Central',
      ],
      ['where to eat in Narva', 'Places to eat in Narva', 'Café <b>Crumb</b>'],
    ]) {
      const card = await search(words, title);
      await card
        .getByRole('button', { name: `Add to trip : ${name}` })
        .first()
        .click();
      await card.getByRole('button', { name: /^In the trip/ }).waitFor();
      await itinerary(name).waitFor();
      await photograph(held.page, `card-${words.split(' ')[0]}`);
    }
  });

  it('tells nothing found from a source that failed', async () => {
    const empty = await search('hotels in Faro under 5', 'Rooms in Faro');
    expect(await empty.innerText()).toContain('No rooms were found');
    fakes.script('trivago', (response) => response.writeHead(500).end());
    const failed = await search('hotels in Braga', 'Rooms in Braga');
    expect(await failed.innerText()).toMatch(/trivago could not be reached[^]*As an estimate/);
    expect(await failed.innerText()).not.toContain('No rooms');
    await photograph(held.page, 'card-empty-and-failed');
  });

  it('names sources that failed alike in one sentence', async () => {
    for (const name of ['wikivoyage', 'overpass'])
      fakes.script(name, (response) => response.writeHead(500).end());
    const failed = await search('things to do in Viljandi', /Viljandi/);
    expect(await failed.innerText()).toContain(
      'OpenStreetMap and Wikivoyage could not be reached.',
    );
  });

  it('reads the weather and the web, whose words stay words', async () => {
    await search('weather in Lisbon', 'Weather in Lisbon');
    const web = await search('do I need a visa?', 'From the web');
    expect(await web.getByRole('link').last().innerText()).toContain('<script>');
    await inspect(held.page, 'card-weather-and-web', { dark: true });
  });

  it('finds an address that the atlas lacks', async () => {
    const { page } = held;
    await page.getByRole('button', { name: 'Add', exact: true }).click();
    await page.getByLabel('Title').fill('Tea');
    await page.getByRole('combobox', { name: 'Place' }).fill('7 Quay Street');
    await page.getByRole('button', { name: /^Search the map/ }).click();
    await photograph(page, 'place-lookup');
    await page.getByRole('option', { name: /Harbour Loft.*United Kingdom/ }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Add' }).click();
    expect(await itinerary(/^Tea$/).innerText()).toContain('7 Quay Street, Perth');
  });

  it('has every card back after a reload, and each fits a phone', async () => {
    const { page } = held;
    await page.setViewportSize({ width: 390, height: 844 });
    await page.reload();
    await page.getByText('typical, not a forecast').first().waitFor({ state: 'attached' });
    await photograph(page, 'phone-quoted-itinerary');
    await page.getByRole('button', { name: 'Assistant', exact: true }).click();
    const cards = page
      .getByRole('log')
      .getByRole('region', { name: /^(Flights|Cheapest|Rooms|Trains|Places|Weather|From)/ });
    await cards.nth(8).waitFor();
    for (const [index, card] of (await cards.all()).entries()) {
      expect(await card.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
      if (index > 4) continue;
      await card.evaluate((element) => element.scrollIntoView());
      await photograph(page, `phone-card-${index}`);
    }
  });
});
