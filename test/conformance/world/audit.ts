import { openAtlas } from '@portolan/atlas';
import { auditFares, auditFlights } from './flights.ts';
import { auditClimate, auditPositions, auditRooms, listGaps } from './guide.ts';

const AUDITS = [auditPositions, auditClimate, auditRooms, listGaps, auditFares, auditFlights];

/** Holds the guide, the routes and the estimates against real tables. Resolves to whether every target is met. */
export async function auditAtlas(folder: string): Promise<boolean> {
  const world = await openAtlas();
  let passes = true;
  for (const audit of AUDITS) {
    for (const { name, value, of, least = -Infinity, most = Infinity } of await audit(
      world,
      folder,
    )) {
      const isMet = least <= value && value <= most;
      console.log(`${isMet ? 'ok  ' : 'FAIL'}  ${name}: ${value.toFixed(1)} (${of} cases)`);
      passes &&= isMet;
    }
  }
  return passes;
}
