import { expect, it } from '@jest/globals';
import { HOST, describeInBrowser, inspect, photograph, say, usePage } from '../support/browser.js';
import { fillByKeys, hasFocus, pickByKeys, pressByKeys, tabTo } from '../support/keyboard.js';
import { usePortolan } from '../support/portolan.js';
import { scriptKilobytes } from '../support/script-weight.js';

const REQUEST = '10 days in Portugal in May from Berlin, two adults, under €3,000';
const NOTE = '<b>Postcards</b> & stamps';

describeInBrowser('from one sentence to an editable trip', () => {
  const portolan = usePortolan();
  const tab = usePage();

  const chat = () => tab.page.getByRole('log');
  const pane = () => tab.page.getByRole('region', { name: 'Plan', exact: true });
  const options = () => chat().getByRole('list', { name: 'Trip options' });
  const day = (number) => pane().getByRole('group', { name: new RegExp(`^Day ${number} `) });
  const item = (name, within = pane()) => within.getByRole('listitem', { name, exact: true });
  const dialog = () => tab.page.getByRole('dialog');
  const button = (name, within = tab.page) => within.getByRole('button', { name, exact: true });
  const press = (name, within) => button(name, within).click();
  const enter = (name, within) => pressByKeys(button(name, within));
  const menuOf = (subject) => button(`Actions for ${subject}`, pane());

  function restart() {
    tab.provokes(/^(ERR_\w+|50\d) \/api\//);
    return portolan.restart();
  }

  // Until the repair, nothing but the keyboard is used.
  it('offers whole trips side by side, each with a total, a stress score and a route', async () => {
    const { page } = tab;
    await page.goto(portolan.url(HOST));
    await page.getByLabel('Name').waitFor();
    await page.keyboard.press('Tab');
    await fillByKeys(page.getByLabel('Name'), 'Tester');
    await fillByKeys(page.getByLabel('Email'), 'tester@example.com');
    await fillByKeys(page.getByLabel('Password'), 'a long passphrase');
    await enter('Create account');

    const message = page.getByRole('textbox', { name: 'Message' });
    await hasFocus(message);
    await inspect(page, 'start');
    await enter('Skip to the page');
    await page.keyboard.press('Tab');
    await hasFocus(button('Start from blank'));
    await fillByKeys(message, REQUEST);
    await page.keyboard.press('Enter');
    await options().waitFor();
    await hasFocus(message);

    const tiles = await options().locator('> li').all();
    expect([2, 3]).toContain(tiles.length);
    const tops = new Set();
    for (const tile of tiles) {
      expect(await tile.innerText()).toMatch(/€[\d,]+[^]*estimate[^]*Stress \d\/5/);
      tops.add((await tile.boundingBox()).y);
    }
    expect(tops.size).toBe(1);
    await pane()
      .getByRole('img', { name: /^Stop 1: / })
      .waitFor();
    await inspect(page, 'compare', { dark: true });
  });

  it('opens one, shows every day, and makes it the itinerary', async () => {
    await enter('See the trip: Cheapest', chat());
    await button('Expand all').waitFor();
    await inspect(tab.page, 'scenario', { dark: true });
    await enter('Expand all');
    for (let number = 1; number <= 10; number += 1) {
      expect(await day(number).getByRole('listitem').count()).toBeGreaterThan(1);
    }
    await enter('Save');
    await enter('Choose this trip');
    await pane()
      .getByText(/^Checked: no clashes/)
      .waitFor();
    await photograph(tab.page, 'itinerary');
  });

  it('adds, edits, moves and deletes an item, and undoes each step', async () => {
    const { keyboard } = tab.page;
    const dayMenu = day(2).getByRole('button', { name: /^Actions for \w{3},? \d/ });
    await pickByKeys(dayMenu, 'Add to this day');
    await tabTo(dialog().getByRole('radio', { checked: true }));
    await inspect(tab.page, 'add');
    await keyboard.press('ArrowLeft');
    await hasFocus(dialog().getByRole('radio', { name: 'Note' }));
    await keyboard.press('Space');
    await fillByKeys(dialog().getByLabel('Title'), 'Postcards');
    await keyboard.press('Enter');
    await hasFocus(dayMenu);

    await pickByKeys(menuOf('Postcards'), 'Edit');
    await fillByKeys(dialog().getByLabel('Title'), NOTE);
    await fillByKeys(dialog().getByLabel('Price'), '18,50');
    await keyboard.press('Enter');
    await hasFocus(menuOf(NOTE));
    expect(await item(NOTE, day(2)).innerText()).toContain('€18.50');

    await pickByKeys(menuOf(NOTE), 'Move');
    await tabTo(dialog().getByLabel('Day'));
    for (const key of ['ArrowDown', 'ArrowDown']) await keyboard.press(key);
    await inspect(tab.page, 'move');
    await enter('Move', dialog());
    await hasFocus(button(`Actions for ${NOTE}`, day(4)));

    await pickByKeys(menuOf(NOTE), 'Delete');
    await item(NOTE).waitFor({ state: 'detached' });
    await hasFocus(day(4).locator('*'));

    for (const restored of [item(NOTE, day(4)), item(NOTE, day(2)), item('Postcards', day(2))]) {
      await keyboard.press('Control+z');
      await restored.waitFor();
    }
  });

  it('shows a repair as before and after, and applies it when accepted', async () => {
    const flight = day(1).getByRole('listitem', { name: /^Flight/ });
    const before = await flight.innerText();
    await menuOf(await flight.getAttribute('aria-label')).click();
    await tab.page.getByRole('menuitem', { name: 'It is delayed' }).click();
    await press('2 h', dialog());
    await press('Show the changes', dialog());
    await dialog().getByRole('columnheader', { name: 'Before' }).waitFor();
    await inspect(tab.page, 'proposal');
    await press('Accept changes', dialog());
    await dialog().waitFor({ state: 'detached' });
    expect(await flight.innerText()).not.toBe(before);
  });

  it.each([
    ['a reload', () => {}],
    ['a restart', restart],
  ])(
    'has the conversation, its cards once each, and the itinerary after %s',
    async (_, disturb) => {
      const before = [await chat().innerText(), await day(2).innerText()];
      await disturb();
      await tab.page.reload();
      await options().getByText('Chosen').waitFor();
      expect([await chat().innerText(), await day(2).innerText()]).toEqual(before);
      expect(await options().count()).toBe(1);
    },
  );

  it('keeps the saved option', async () => {
    await tab.page.getByRole('tab', { name: 'Saved' }).click();
    await tab.page.getByRole('tabpanel', { name: 'Saved' }).getByRole('link').first().click();
    expect(await tab.page.getByRole('list', { name: 'Saved options' }).innerText()).toContain(
      'Portugal',
    );
    await inspect(tab.page, 'saved');
  });

  it('shows the API’s reference', async () => {
    await tab.page.goto(`${portolan.url(HOST)}/api/docs`);
    // The page draws only the routes in view, so any route will do, and the first is always there.
    const route = tab.page.getByRole('button', { name: /^(GET|POST) / }).first();
    expect(await route.innerText()).toMatch(/\/(api|health)/);
  });

  it('asks for what is missing on a phone, and the question survives a reload', async () => {
    const { page } = tab;
    await page.setViewportSize({ width: 390, height: 844 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto(portolan.url(HOST));
    await photograph(page, 'phone-start');
    await say(page, 'Somewhere warm in October from London');
    await press('Italy');
    await press('Greece');
    await inspect(page, 'phone-question');
    await press('Answer');
    await chat().getByText('How long is the trip?').waitFor();
    await page.reload();
    await press('2 weeks');
    await options().waitFor();
    await inspect(page, 'phone-options');

    const sent = page.waitForRequest(/agent\/default\/run/);
    await say(page, 'make the second one cheaper');
    expect((await sent).postDataJSON().messages).toHaveLength(1);
    await chat().getByText('I changed the second trip').waitFor();
    await options().last().getByRole('button', { name: 'See the trip: Cheaper' }).click();
    await photograph(page, 'phone-scenario');
    await press('Choose this trip');
    await day(14).waitFor();
    await photograph(page, 'phone-itinerary');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  });

  it('loads under 600 KB of JavaScript for a trip before its map, and 200 KB to sign in', async () => {
    const { page } = tab;
    await page.setViewportSize({ width: 1440, height: 900 });
    const trip = await scriptKilobytes(page, page.url(), async () => {
      await day(14).waitFor();
      await chat().getByText('I changed the second trip').waitFor();
    });
    await page.context().clearCookies();
    const signIn = await scriptKilobytes(page, `${portolan.url(HOST)}/sign-in`, () =>
      page.getByLabel('Password').waitFor(),
    );
    process.stdout.write(`JavaScript: trip ${trip.toFixed()} KB, sign-in ${signIn.toFixed()} KB\n`);
    expect(trip).toBeLessThan(600);
    expect(signIn).toBeLessThan(200);
  });
});
