import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it } from '@jest/globals';
import { CSRF_HEADER } from '@portolan/contracts';
import {
  createFirstAccount,
  describeInBrowser,
  inspect,
  photograph,
  usePage,
} from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { usePortolan } from '../support/portolan.js';

const at = (day, time) => ({ date: `2027-05-0${day}`, time });
const SERVER_GONE = /^(ERR_\w+|50\d) /;
const TICKET = 'Coach 4, seat 61';
const HOTEL = {
  kind: 'stay',
  title: 'Casa Verde',
  place: { name: 'Casa Verde', address: 'Via Giulia 12, Roma', lat: 41.89, lon: 12.46 },
  start: at(3, '15:00'),
  end: at(5, '10:00'),
  reference: 'CV-7731',
};
const TRAIN = {
  kind: 'transport',
  title: 'Train to Naples',
  mode: 'train',
  number: 'FR 9511',
  from: { name: 'Roma Termini', address: 'Via Giolitti 40', lat: 41.901, lon: 12.502 },
  to: { name: 'Napoli Centrale', lat: 40.853, lon: 14.273 },
  start: at(4, '09:40'),
  end: at(4, '10:53'),
  reference: 'PNR-K4X9',
};

/** How much of an element is painted in one of the theme's colours. */
async function shareOf(element, colour) {
  const png = (await element.screenshot()).toString('base64');
  return element.evaluate(
    async (root, [png, colour]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      canvas.fillStyle = getComputedStyle(root).getPropertyValue(`--color-${colour}`);
      canvas.fillRect(0, 0, 1, 1);
      const pixels = new Uint32Array(
        canvas.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      return pixels.filter((pixel) => pixel === pixels[0]).length / pixels.length;
    },
    [png, colour],
  );
}

describeInBrowser('a traveller on the road', () => {
  const portolan = usePortolan(() => ({ REGISTRATION: 'open' }));
  // Only localhost has service workers without https. It is 08:00 in Rome, and the phone is not.
  const held = usePage({
    hosts: ['localhost'],
    now: '2027-05-04T06:00:00Z',
    timezoneId: 'Pacific/Honolulu',
    viewport: { width: 390, height: 844 },
  });
  let tripId;

  const url = (path = '') => portolan.url('localhost') + path;
  const button = (name) => held.page.getByRole('button', { name });
  const banner = () => held.page.getByRole('status').getByText('No connection.');
  const untilKept = () => button('can be read on this device').waitFor();
  const keptPaths = () =>
    held.page.evaluate(async () => {
      const names = await caches.keys();
      const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
      return keys.flat().map((key) => new URL(key.url).pathname);
    });
  const keptOf = async (part) => (await keptPaths()).filter((path) => path.includes(part));

  async function send(method, path, options) {
    const headers = { [CSRF_HEADER]: '1' };
    const reply = await held.page.request.fetch(url(`/api${path}`), {
      method,
      headers,
      ...options,
    });
    expect(reply.status()).toBeLessThan(300);
    return reply.status() === 204 ? undefined : reply.json();
  }
  async function openNewTrip(name) {
    const data = { name, start: '2027-05-03', end: '2027-05-05', items: [HOTEL] };
    const { id } = await send('POST', '/trips', { data });
    await held.page.goto(url(`/trips/${id}`));
    await untilKept();
    return id;
  }
  async function seeTheMap() {
    await button('Itinerary').click();
    const map = held.page.getByRole('region', { name: 'Map' });
    await eventually(async () => {
      expect(await shareOf(map, 'map-land')).toBeGreaterThan(0.1);
      expect(await shareOf(map, 'map-water')).toBeGreaterThan(0.02);
    });
  }

  it('opens a trip under way on what is next, by the clocks of Rome', async () => {
    const { page } = held;
    await createFirstAccount(page, url());
    tripId = await openNewTrip('Rome');
    const file = { name: 'ticket.txt', mimeType: 'text/plain', buffer: Buffer.from(TICKET) };
    const ticket = await send('POST', `/trips/${tripId}/attachments`, { multipart: { file } });
    const operations = [{ type: 'add-item', item: { ...TRAIN, attachments: [ticket] } }];
    await send('POST', `/trips/${tripId}/edits`, { data: { operations } });

    const next = page.getByRole('region', { name: 'Next' });
    expect(await next.innerText()).toMatch(/Leave by 08:45[^]*Via Giolitti 40[^]*PNR-K4X9/);
    expect(await next.getByRole('link', { name: 'Directions' }).getAttribute('href')).toContain(
      'destination=41.901%2C12.502',
    );
    expect(await page.getByRole('region', { name: 'Tonight' }).innerText()).toContain('CV-7731');
    await eventually(async () => expect(await keptOf(ticket.id)).toHaveLength(1));
    await photograph(page, 'today');
  });

  it('is offered a repair from there when the train is late', async () => {
    await button('It is delayed').click();
    await inspect(held.page, 'delay');
    await button('Show the changes').click();
    await held.page.getByRole('row', { name: /^Train to Naples.*10:40/ }).waitFor();
    await button('Cancel').click();
  });

  it('can be installed', async () => {
    const devTools = await held.page.context().newCDPSession(held.page);
    const { errors, data } = await devTools.send('Page.getAppManifest');
    const { display, icons } = JSON.parse(data);
    expect([errors, display]).toEqual([[], 'standalone']);
    for (const { src, type } of icons) {
      expect((await held.page.request.get(url(src))).headers()['content-type']).toBe(type);
    }
  });

  it('reads the trip and its ticket with the server gone, and is told so', async () => {
    const { page } = held;
    held.provokes(SERVER_GONE);
    await portolan.stop();
    // It would hide code that the service worker has not kept.
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await page.goto(url('/settings'));
    await page.getByRole('main').getByRole('link', { name: 'Rome' }).click();
    await page.getByText('PNR-K4X9').waitFor();
    await banner().waitFor();
    await inspect(page, 'today-offline', { dark: true });

    const saved = page.waitForEvent('download');
    await page.getByRole('link', { name: 'ticket.txt' }).click();
    const bytes = await (await (await saved).createReadStream()).toArray();
    expect(bytes.join('')).toBe(TICKET);

    await seeTheMap();
    await photograph(page, 'map-offline');
    expect(await button(/^Add$/).count()).toBe(0);
  });

  it('still has the trip and its map when a proxy answers for the server', async () => {
    held.provokes(SERVER_GONE);
    const refused = [];
    const proxy = createServer((request, response) => {
      refused.push(request.url);
      response.writeHead(502, { 'content-type': 'text/html' }).end('Bad gateway');
    });
    await once(proxy.listen(portolan.settings().PORT, '127.0.0.1'), 'listening');
    try {
      // A link from elsewhere may carry a query, which the copy's address does not.
      await held.page.goto(url(`/trips/${tripId}?from=mail`));
      await banner().waitFor();
      await seeTheMap();
      expect(refused).toContainEqual(expect.stringMatching(/^\/base-map\//));
    } finally {
      proxy.close().closeAllConnections();
    }
  });

  it('goes back to the server’s trip by itself', async () => {
    held.provokes(SERVER_GONE);
    await portolan.restart();
    await send('PATCH', `/trips/${tripId}`, { data: { name: 'Rome and Naples' } });
    await held.page.getByRole('heading', { name: 'Rome and Naples' }).waitFor();
    await button(/^Add$/).waitFor();
    expect(await banner().count()).toBe(0);
  });

  it('drops a trip that is gone, without its being opened', async () => {
    await held.page.goto(url('/trash'));
    held.provokes(new RegExp(`^404 /api/trips/${tripId}$`));
    await send('DELETE', `/trips/${tripId}`);
    await openNewTrip('Milan');
    await eventually(async () => expect(await keptOf(tripId)).toEqual([]));
  });

  it('keeps nothing for the next person, or after signing out', async () => {
    const { page } = held;
    const data = { name: 'Ben', email: 'ben@example.com', password: 'another long passphrase' };
    await page.goto('about:blank');
    await send('POST', '/auth/register', { data });
    await page.goto(url());
    await page.getByRole('heading', { name: 'Where to next?' }).waitFor();
    expect(await keptOf('/trips/')).toEqual([]);

    await openNewTrip('Turin');
    await button('Show your trips').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Ben' }).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await page.getByLabel('Password').waitFor();
    expect((await keptPaths()).filter((path) => !/^\/(_next|base-map)\//.test(path))).toEqual([]);
  });
});
