import type { Credit } from '@portolan/domain';

export const OPENSTREETMAP: Credit = {
  text: '© OpenStreetMap contributors',
  url: 'https://www.openstreetmap.org/copyright',
};

/** "osm:n123". An id is unique only among nodes, ways or relations. */
export function osmId(type: string, id: number): string {
  return `osm:${type.charAt(0).toLowerCase()}${id}`;
}

interface AddressParts {
  readonly number?: string;
  readonly street?: string;
  readonly postcode?: string;
  readonly city?: string;
}

/** "221b Baker Street, NW1 6XE London". Without a street there is no address. */
export function addressOf({ number, street, postcode, city }: AddressParts): string | undefined {
  if (!street) return undefined;
  const lines = [
    [number, street],
    [postcode?.includes(';') ? '' : postcode, city],
  ];
  return lines
    .map((line) => line.filter(Boolean).join(' '))
    .filter(Boolean)
    .join(', ');
}
