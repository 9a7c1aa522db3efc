import clsx from 'clsx';
import { BedDouble } from 'lucide-react';
import { type Map as MapLibre, Marker } from 'maplibre-gl';
import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Pin } from './scene';

const BADGE = 'h-6.5 min-w-6.5 px-1 text-xs font-semibold tabular-nums';
const STYLES = {
  stop: `${BADGE} bg-accent text-on-accent`,
  visit: `${BADGE} bg-accent text-on-accent`,
  stay: `${BADGE} bg-ink text-surface`,
  terminal: 'size-3.5 bg-ink',
};

export function MapPin({ map, pin }: { map: MapLibre; pin: Pin }) {
  const t = useTranslations('map.pins');
  const [element] = useState(() => document.createElement('div'));
  const [lon, lat] = pin.at;
  const numbers = pin.numbers.join(', ');

  useEffect(() => {
    const marker = new Marker({ element }).setLngLat([lon, lat]).addTo(map);
    // MapLibre takes every marker for a button. This one is a picture with a name of its own.
    element.removeAttribute('role');
    element.removeAttribute('aria-label');
    return () => void marker.remove();
  }, [map, element, lon, lat]);

  const label = t(pin.kind, { name: pin.name, numbers });
  return createPortal(
    <div
      role="img"
      aria-label={label}
      title={label}
      className={clsx(
        'grid place-items-center rounded-full border-2 border-surface shadow-card',
        STYLES[pin.kind],
      )}
    >
      {pin.kind === 'stay' ? <BedDouble className="size-3.5" /> : numbers}
    </div>,
    element,
  );
}
