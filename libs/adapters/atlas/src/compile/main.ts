import { writeBundle } from '../bundle/bundle.js';
import { NameIndex } from '../bundle/name-index.js';
import { PlaceTable } from '../bundle/place-table.js';
import { PointIndex } from '../bundle/point-index.js';
import { compileAirports, readAirportsFile } from './airports.js';
import { compileCountries } from './countries.js';
import { compileGuide } from './destinations.js';
import { entryOf } from './draft.js';
import { readTowns } from './geonames.js';
import { readGuideFiles } from './guide-files.js';
import { compileNamings, wellKnownKeys } from './namings.js';
import { readRates, readRoomPremiums } from './prices.js';
import { compileRegions } from './regions.js';
import { TownRegister } from './town-register.js';
import { compileNetwork, readCrossings } from './transport.js';

const register = new TownRegister(readTowns());
const guide = compileGuide(readGuideFiles(), register);
register.applyCorrections();
register.markSuburbs();
const towns = register.all;

const airportsFile = readAirportsFile();
const airports = await compileAirports(towns, airportsFile);
const { crossings, coasts } = readCrossings();
const network = compileNetwork({ register, airports, airportsFile, crossings, coasts });

const countries = compileCountries(towns, guide.areas);
const regions = compileRegions(towns, guide.areas, countries.areas, coasts.landOf);
const areas = [...countries.areas, ...regions];

// The town tree refers to rows by number, so its towns come first.
const centres = towns.filter((town) => !town.town);
const suburbs = towns.filter((town) => town.town);
const rows = [
  ...centres,
  ...suburbs,
  ...areas.map(({ draft }) => draft),
  ...airports,
  ...guide.sights,
];

await writeBundle({
  places: PlaceTable.encode(rows.map(entryOf)),
  names: NameIndex.encode(compileNamings(rows)),
  townTree: PointIndex.of(centres, (town) => town).toBytes(),
  facts: {
    countries: countries.facts,
    areas: Object.fromEntries(areas.map(({ draft, area }) => [draft.id, area])),
    wellKnown: wellKnownKeys(rows),
    destinations: guide.destinations,
    roomPremiums: readRoomPremiums(register),
    rates: readRates(),
    network,
  },
});
