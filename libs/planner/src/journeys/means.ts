import type { Brief, Connection, Mode } from '@portolan/domain';

/** The brief leaves nothing on land but the car. */
export function isRoadTrip({ avoidModes }: Pick<Brief, 'avoidModes'>): boolean {
  return avoidModes.includes('train') && avoidModes.includes('bus') && !avoidModes.includes('car');
}

/** A road trip that would rather not fly to its first stop. */
export function drivesFromHome(brief: Pick<Brief, 'avoidModes'>): boolean {
  return isRoadTrip(brief) && brief.avoidModes.includes('flight');
}

/** The ways that are driven, or those that are not. */
export function waysBy(car: boolean, ways: readonly Connection[]): Connection[] {
  return ways.filter((way) => goesBy('car', way) === car);
}

export function goesBy(mode: Mode, { legs }: { legs: readonly { mode: Mode }[] }): boolean {
  return legs.some((leg) => leg.mode === mode);
}
