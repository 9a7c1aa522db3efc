import type { Place, PlaceList, PlaceResults } from '@portolan/contracts';
import { useQuery } from '@tanstack/react-query';
import { request, requestAfterPause } from '../api/request';

export const MAX_QUERY_LENGTH = 200;
export const MAX_LINK_LENGTH = 4000;
const SUGGESTIONS = 6;

/** From the atlas, as one types. */
export function usePlaceSuggestions(q: string, near: Place | undefined) {
  const parameters = new URLSearchParams({
    q,
    limit: String(SUGGESTIONS),
    ...(near && { lat: String(near.lat), lon: String(near.lon) }),
  }).toString();
  return useQuery({
    queryKey: ['places', parameters],
    queryFn: ({ signal }) => requestAfterPause<PlaceList>(`/places?${parameters}`, signal),
    enabled: q !== '',
    staleTime: Infinity,
  });
}

/** From the sources, and only on request: a geocoder may forbid searching as one types. */
export function usePlaceLookup(text: string, near: Place | undefined) {
  return useQuery({
    queryKey: ['place-lookup', text, near],
    queryFn: () =>
      request<PlaceResults>('POST', '/searches/places', {
        text,
        near: near ?? text,
        limit: SUGGESTIONS,
      }),
    enabled: false,
  });
}
