import { expect, it } from '@jest/globals';
import { CSRF_HEADER } from '@portolan/contracts';
import { HOST, describeInBrowser, inspect, photograph, usePage } from '../support/browser.js';
import { usePortolan } from '../support/portolan.js';
import { scriptKilobytes } from '../support/script-weight.js';

const ROME = { name: 'Rome', lat: 41.9028, lon: 12.4964 };
const at = (time) => ({ date: '2027-05-03', time });
const TRIP = {
  name: 'Rom',
  start: '2027-05-03',
  end: '2027-05-04',
  currency: 'EUR',
  budget: { minorUnits: 100_000, currency: 'EUR' },
  items: [
    {
      kind: 'visit',
      title: 'Forum',
      place: ROME,
      start: at('10:00'),
      end: at('12:00'),
      openingHours: 'Mo-Sa 11:00-18:00; PH off',
    },
    {
      ...{ kind: 'visit', title: 'Oper', place: ROME, start: at('11:30'), end: at('13:00') },
      price: { minorUnits: 123_450, currency: 'EUR' },
    },
  ],
};

describeInBrowser('a traveller with a German browser', () => {
  const portolan = usePortolan();
  const held = usePage({ map: false, locale: 'de-DE' });
  const shows = (text) => held.page.getByText(text).filter({ visible: true }).first().waitFor();
  const language = () => held.page.locator('html').getAttribute('lang');

  it('gets a page in German that keeps within its budget, and is refused in German', async () => {
    const { page } = held;
    const url = `${portolan.url(HOST)}/sign-in`;
    const weight = await scriptKilobytes(page, url, () => page.getByLabel('Passwort').waitFor());
    process.stdout.write(`JavaScript: sign-in in German ${weight.toFixed()} KB\n`);
    expect(weight).toBeLessThan(200);

    await page.goto(url);
    expect(await language()).toBe('de-DE');
    held.provokes(/^422 .*register$/);
    await page.getByLabel('Name').fill(' ');
    await page.getByLabel('E-Mail').fill('tester@example.com');
    await page.getByLabel('Passwort').fill('a long passphrase');
    await page.getByRole('button', { name: 'Konto erstellen' }).click();
    await shows('Gib mindestens ein Zeichen ein.');
    await inspect(page, 'german-sign-in', { dark: true });
    await page.getByLabel('Name').fill('Tester');
    await page.getByRole('button', { name: 'Konto erstellen' }).click();
  });

  it('is told that the built-in assistant reads English, and can still use an example', async () => {
    await shows('Der integrierte Assistent liest und antwortet nur auf Englisch.');
    await photograph(held.page, 'german-start');
    await held.page.getByRole('button', { name: '10 Tage Portugal' }).click();
    await shows('Am günstigsten');
    await photograph(held.page, 'german-options');
  });

  it('reads the planner’s titles and opening hours in German, and their own words as typed', async () => {
    const { page } = held;
    await page
      .getByRole('button', { name: /^Öffnen/ })
      .first()
      .click();
    await page.getByRole('button', { name: 'Diese Reise wählen' }).click();
    await shows(/^Übliche Öffnungszeiten \(Schätzung\): .*(Mo|Di)–So \d\d:\d\d–/);

    await page
      .getByRole('button', { name: /^Aktionen für .?Mittagessen/ })
      .first()
      .click();
    await page.getByRole('menuitem', { name: 'Bearbeiten' }).click();
    expect(await page.getByLabel('Titel').inputValue()).toMatch(/^Mittagessen/);
    await page.getByLabel('Titel').fill('Lunch near the river');
    await page.getByRole('button', { name: 'Speichern' }).click();
    await shows('Lunch near the river');
  });

  it('is asked in German before the assistant changes the trip', async () => {
    const { page } = held;
    await page.getByRole('textbox', { name: 'Nachricht' }).fill('set the budget to €9000');
    await page.keyboard.press('Enter');
    await shows(/^Darf ich das Budget der Reise ändern\?/);
    await page.getByRole('button', { name: 'Ja, mach das' }).click();
    await shows(/^Das Budget beträgt jetzt 9\.000\s€\.$/);
  });

  it('reads findings and a refusal with German dates, lengths and money', async () => {
    const { page } = held;
    const headers = { [CSRF_HEADER]: '1', 'Content-Type': 'application/json' };
    const { id } = await page.evaluate(async (init) => (await fetch('/api/trips', init)).json(), {
      method: 'POST',
      headers,
      body: JSON.stringify(TRIP),
    });
    await page.goto(`${portolan.url(HOST)}/trips/${id}`);
    await page.getByText('Punkte zu prüfen').click();
    await shows(/^„Forum“ und „Oper“ überschneiden sich um 30 Min\.$/);
    await shows('Für die Nacht vom Mo., 3. Mai fehlt eine Unterkunft.');
    await shows(/234,50\s€ über dem Budget von 1\.000\s€/);
    await page.getByRole('button', { name: /Das Budget auf 1\.234,50\s€ erhöhen/ }).waitFor();
    await photograph(page, 'german-trip');

    await page.getByRole('button', { name: 'Importieren' }).click();
    await page.getByLabel('Oder Text einfügen').fill('Name,Latitude,Longitude\nRom,nördlich,12.5');
    held.provokes(/^422 .*imports\/text$/);
    await page.getByRole('button', { name: 'Text lesen' }).click();
    await shows('Zeile 2: „nördlich“ ist nicht als Breitengrad lesbar.');
  });

  it('reads the same trip by the 12-hour clock in an American browser', async () => {
    const { page } = held;
    const american = await page
      .context()
      .browser()
      .newPage({ locale: 'en-US', storageState: await page.context().storageState() });
    await american.goto(page.url());
    const forum = american.getByRole('listitem', { name: 'Forum' });
    const text = (await forum.innerText()).replaceAll(/\s+/g, ' ');
    await american.close();
    expect(text).toMatch(/^10:00 AM 12:00 PM/);
    expect(text).toContain('Hours: Mon–Sat 11:00 AM–6:00 PM; public holidays closed');
    expect(text).toContain(
      'planned for 10:00 AM–12:00 PM, but on Mon, May 3 it is open only 11:00 AM–6:00 PM',
    );
  });

  it('chooses French, which follows them to a browser that has not', async () => {
    const { page } = held;
    await page.goto(`${portolan.url(HOST)}/settings/profile`);
    await page.getByLabel('Sprache').selectOption('fr');
    await shows('Préférences de voyage');
    expect(await language()).toBe('fr-DE');

    await page.context().clearCookies({ name: 'portolan_language' });
    await page.goto(portolan.url(HOST));
    await shows('Où partez-vous');
  });
});
