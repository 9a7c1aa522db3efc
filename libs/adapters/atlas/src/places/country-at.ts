import type { Point } from '@portolan/domain';
import { featuresContaining } from '@rapideditor/country-coder';

/** The smallest territory with a code of its own: Hong Kong, not China. */
export function countryAt({ lat, lon }: Point, isKnown: (code: string) => boolean) {
  return featuresContaining([lon, lat])
    .map(({ properties }) => properties.iso1A2)
    .find((code) => code !== undefined && isKnown(code));
}
