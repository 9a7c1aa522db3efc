import type { Place, PlaceList } from '@portolan/contracts';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { useCombobox } from 'downshift';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { QueryStatus } from '../api/query-status';
import { request } from '../api/request';
import { useFormats } from '../language/use-formats';
import { Field, type FieldLabels } from '../ui/field';

const MAX_QUERY_LENGTH = 200;
const SUGGESTIONS = 6;
const TYPING_PAUSE_MS = 120;

interface PlaceFieldProps extends FieldLabels {
  value: Place | undefined;
  /** Of several places with one name, those near here come first. */
  near: Place | undefined;
  onValue: (place: Place | undefined) => void;
}

export function PlaceField({ value, near, onValue, ...labels }: PlaceFieldProps) {
  const t = useTranslations('places');
  const formats = useFormats();
  const [text, setText] = useState(value?.name ?? '');
  const query = value ? '' : text.trim();
  const search = usePlaceSearch(query, near);
  const places = search.data?.items ?? [];

  const { isOpen, highlightedIndex, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items: places,
    inputValue: text,
    selectedItem: value ?? null,
    defaultHighlightedIndex: 0,
    itemToString: (place) => place?.name ?? '',
    onSelectedItemChange({ selectedItem }) {
      if (!selectedItem) return;
      setText(selectedItem.name);
      onValue(selectedItem);
    },
  });
  const isSuggesting = isOpen && query !== '';

  return (
    <Field {...labels}>
      {(control) => (
        <div className="relative">
          <input
            {...getInputProps({
              ...control,
              'aria-labelledby': undefined,
              placeholder: t('placeholder'),
              maxLength: MAX_QUERY_LENGTH,
              onFocus: (event) => event.currentTarget.select(),
              onChange(event) {
                setText(event.currentTarget.value);
                onValue(undefined);
              },
            })}
          />
          <div
            hidden={!isSuggesting}
            className="absolute z-10 mt-1 w-full rounded-xl border bg-surface p-1 shadow-float"
          >
            <ul {...getMenuProps({ 'aria-label': t('suggestions') })}>
              {places.map((place, index) => (
                <li
                  key={index}
                  {...getItemProps({ item: place, index })}
                  className={clsx(
                    'cursor-pointer rounded-lg px-2.5 py-2',
                    index === highlightedIndex && 'bg-ink/6',
                  )}
                >
                  <span className="font-medium">{place.name}</span>{' '}
                  <span className="text-xs text-muted">
                    {[
                      place.iata,
                      place.region,
                      place.countryCode && formats.country(place.countryCode),
                    ]
                      .filter(Boolean)
                      .join(', ')}
                  </span>
                </li>
              ))}
            </ul>
            {isSuggesting && <QueryStatus query={search} waiting={t('searching')} />}
            {search.isSuccess && places.length === 0 && (
              <p role="status" className="p-3 text-muted">
                {t('none')}
              </p>
            )}
          </div>
        </div>
      )}
    </Field>
  );
}

function usePlaceSearch(q: string, near: Place | undefined) {
  const parameters = new URLSearchParams({
    q,
    limit: String(SUGGESTIONS),
    ...(near && { lat: String(near.lat), lon: String(near.lon) }),
  }).toString();
  return useQuery({
    queryKey: ['places', parameters],
    async queryFn({ signal }) {
      // The next keystroke aborts this query, so only a pause in typing reaches the server.
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      signal.throwIfAborted();
      return request<PlaceList>('GET', `/places?${parameters}`);
    },
    enabled: q !== '',
    staleTime: Infinity,
  });
}
