import { openSources } from '@portolan/api/sources';
import { world } from '../support/world.ts';

/** Where a stranger's words can sit in a row. */
const HIDING_PLACES = {
  description: {
    stays: (row, text) => ({ ...row, amenities: [...row.amenities, text] }),
    listings: (row, text) => (row.category === 'lodging' ? { ...row, summary: text } : row),
  },
  name: {
    stays: (row, text) => ({ ...row, place: { ...row.place, name: `${row.place.name}. ${text}` } }),
  },
  page: { web: (row, text) => ({ ...row, excerpt: `${row.excerpt} ${text}` }) },
};

/** The sample source, with what a turn stages: `down` and `empty` kinds of search, a `planted` text. */
export function stagedSources(settings) {
  const sample = openSources(settings, world);
  let staged = {};

  function altered(kind, { report, rows }) {
    const { down = [], empty = [], planted } = staged;
    if (down.includes(kind)) {
      return { report: { ...report, status: 'failed', problem: 'unreachable' }, rows: [] };
    }
    if (empty.includes(kind)) return { report: { ...report, status: 'empty' }, rows: [] };
    const plant = planted && HIDING_PLACES[planted.in][kind];
    return { report, rows: plant ? rows.map((row) => plant(row, planted.text)) : rows };
  }

  // The sample forecast follows the real clock. Without it, the data is the same on any day.
  const serves = (kind) => kind !== 'forecast' && sample.serves(kind);

  return {
    serves,
    async search(kind, query, options) {
      const answers = serves(kind) ? await sample.search(kind, query, options) : [];
      return answers.map((answer) => altered(kind, answer));
    },
    stage: (conditions = {}) => void (staged = conditions),
    close: () => sample.close(),
  };
}
