import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, it } from '@jest/globals';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { SERPAPI_KEY, startFakes } from '../support/fakes/index.js';
import { QUERIES, sourcesFor } from '../support/sources.js';

const MAIN = join(import.meta.dirname, '../../apps/hotels-mcp/dist/main.js');
const SEARCH = {
  query: 'Kyoto, Japan',
  check_in: '2027-05-03',
  check_out: '2027-05-06',
  currency: 'EUR',
};

const fakes = await startFakes();
const folder = mkdtempSync(join(tmpdir(), 'portolan-'));
afterAll(() => rmSync(folder, { recursive: true }));

const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('alone, in a plain MCP client', () => {
  let client;
  afterEach(() => client.close());

  async function search(changes = {}, settings = {}) {
    client = new Client({ name: 'any client', version: '1' });
    const env = { ...fakes.environment('serpapi'), ...settings };
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: [MAIN], env }),
    );
    // Having listed the tool, the client holds its results to the output schema.
    await client.listTools();
    return client.callTool({ name: 'search_hotels', arguments: { ...SEARCH, ...changes } });
  }

  it('lists priced hotels, cheapest first, by their totals with taxes', async () => {
    const { structuredContent } = await search({ children_ages: [0, 8] });
    expect(structuredContent).toMatchObject({ mock: false, currency: 'EUR' });
    expect(structuredContent.hotels.map(({ total_price }) => total_price)).toEqual([
      106, 187, 421, 1231,
    ]);
    expect(structuredContent.hotels[2]).toMatchObject({
      price_per_night: 140.33,
      rating: 4.4,
      hotel_class: 4,
      amenities: ['Free Wi-Fi'],
      link: 'https://hotel.example/',
    });
    expect(fakes.requests()[0].query).toMatchObject({
      adults: '2',
      children: '2',
      children_ages: '1,8',
    });
  });

  it('filters by price and rating', async () => {
    const { structuredContent } = await search({ max_price: 150, min_rating: 4.2 });
    expect(structuredContent.hotels.map(({ name }) => name)).toEqual(['Hotel Meridian']);
    expect(fakes.requests()[0].query).toMatchObject({ max_price: '150', rating: '8' });
  });

  it('reads “no results” as empty, though it comes as an error', async () => {
    fakes.edit('serpapi', () => ({
      error: "Google Hotels hasn't returned any results for this query.",
    }));
    expect((await search()).structuredContent.hotels).toEqual([]);
  });

  it('reads the reply for a single hotel', async () => {
    fakes.edit('serpapi', ({ properties, ...reply }) => ({ ...reply, ...properties[0] }));
    expect((await search()).structuredContent.hotels).toMatchObject([{ name: 'Hotel Meridian' }]);
  });

  it('flags mock hotels, and contacts nobody for them', async () => {
    const { structuredContent } = await search({}, { MCP_MODE: 'mock', SERPAPI_API_KEY: '' });
    expect(structuredContent.mock).toBe(true);
    expect(structuredContent.hotels.map(({ name }) => name.split(' ')[0])).toEqual([
      'Mock',
      'Mock',
      'Mock',
    ]);
    expect(fakes.requests()).toEqual([]);
  });

  it('says that it needs a key', async () => {
    expect(await search({}, { SERPAPI_API_KEY: '' })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('Set SERPAPI_API_KEY') }],
    });
  });

  it('keeps a key out of its log and its errors, even when SerpApi repeats it', async () => {
    const MCP_LOG_FILE = join(folder, 'log');
    const result = await search({}, { MCP_LOG_FILE, SERPAPI_API_KEY: `wrong-${SERPAPI_KEY}` });
    const log = linesOf(MCP_LOG_FILE);
    expect(log.at(-1)).toMatchObject({ query: SEARCH.query, status: 'failed' });
    expect(JSON.stringify([log, result])).not.toContain(SERPAPI_KEY);
  });
});

describe('under Portolan', () => {
  it('is started again when it dies in the middle of a search', async () => {
    const MCP_LOG_FILE = join(folder, 'restarts');
    const pids = () => linesOf(MCP_LOG_FILE).flatMap(({ pid }) => pid ?? []);
    fakes.script('serpapi', (_, usual) =>
      pids().length === 1 ? process.kill(pids()[0], 'SIGKILL') : usual(),
    );
    const { status, rows } = await sourcesFor({
      ...fakes.environment('serpapi'),
      MCP_LOG_FILE,
    }).ask('stays');
    expect([status, pids().length]).toEqual(['ok', 2]);
    expect(rows[0]).toMatchObject({ price: { minorUnits: 10_600, basis: 'quoted' }, rating: 6.2 });
  });

  it('has its mock hotels labelled as sample data', async () => {
    const { rows } = await sourcesFor({ ...fakes.environment('serpapi'), MCP_MODE: 'mock' }).ask(
      'stays',
      QUERIES.stays,
    );
    expect(rows.map(({ price }) => price.basis)).toEqual(['sample', 'sample', 'sample']);
  });
});
