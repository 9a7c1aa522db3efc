import type { WebResults, WebSearch } from '@portolan/contracts';
import { Inquiry } from './inquiry.js';
import type { SearchContext, SearchPorts } from './search-context.js';

const MOST_SHOWN = 8;

export class WebFinder {
  constructor(private readonly ports: Pick<SearchPorts, 'travelSources'>) {}

  async search({ query }: WebSearch, { signal, researcher }: SearchContext): Promise<WebResults> {
    const inquiry = new Inquiry(this.ports.travelSources, { signal });
    const { rows } = await inquiry.ask('web', { text: query });
    const results = rows.slice(0, MOST_SHOWN);
    const { summary, grounded } = (await researcher?.answer(query, results, inquiry)) ?? {};
    return { ...inquiry.outcome(grounded ? [grounded] : results), results, summary, grounded };
  }
}
