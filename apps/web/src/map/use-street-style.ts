import { useQuery } from '@tanstack/react-query';
import type { StyleSpecification } from 'maplibre-gl';
import { sessionQuery } from '../accounts/session';
import { TILE_SERVER } from './tile-server';

const STYLES = { light: 'positron', dark: 'dark' };
const PATIENCE_MS = 8000;

/** OpenFreeMap's style, once it has come. It is asked for only when the server allows it. */
export function useStreetStyle(scheme: keyof typeof STYLES): StyleSpecification | undefined {
  const isAllowed = useQuery(sessionQuery).data?.streetMaps ?? false;
  const { data } = useQuery({
    queryKey: ['street-style', scheme],
    async queryFn(): Promise<StyleSpecification> {
      const response = await fetch(`${TILE_SERVER}/styles/${STYLES[scheme]}`, {
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      if (!response.ok) throw new Error(`HTTP ${response.status} from ${TILE_SERVER}`);
      return response.json();
    },
    enabled: isAllowed,
    staleTime: Infinity,
    retry: false,
  });
  return isAllowed ? data : undefined;
}
