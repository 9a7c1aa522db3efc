import { type IsoDate, type Item, daysOf } from '@portolan/contracts';
import clsx from 'clsx';
import { Maximize2, Minimize2, Route as RouteIcon, X, ZoomIn } from 'lucide-react';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { type ReactNode, useMemo, useState } from 'react';
import { useFormats } from '../language/use-formats';
import { Button, IconButton } from '../ui/button';
import { createRequiredContext } from '../ui/required-context';
import { type Line, dayScene, tripScene } from './scene';
import { boundsOf } from './sphere';

const MapCanvas = dynamic(() => import('./map-canvas'), { ssr: false });

const TRIP_ZOOM = 8;
const DAY_ZOOM = 14.5;

export interface Route {
  readonly id: string;
  readonly items: readonly Item[];
}

interface MapControls {
  readonly day: IsoDate | undefined;
  showDay(date: IsoDate | undefined): void;
  showWholeRoute(): void;
}

const [MapContext, useMapControls] = createRequiredContext<MapControls>('MapLayout');
export { useMapControls };

interface MapLayoutProps {
  route: Route | undefined;
  /** Routes being compared, `route` among them. All are drawn, and all are kept in view. */
  compared?: readonly Route[];
  children: ReactNode;
}

interface View {
  readonly routeId?: string;
  readonly day?: IsoDate;
  readonly isWhole?: boolean;
  readonly isLarge?: boolean;
}

/** The map, and beneath it the content that steers it. */
export function MapLayout({ route, compared, children }: MapLayoutProps) {
  const t = useTranslations('map');
  const formats = useFormats();
  const routeId = compared ? undefined : route?.id;
  const [lastView, setView] = useState<View>({});
  const view = lastView.routeId === routeId ? lastView : {};
  const change = (changes: View) => setView({ ...view, ...changes, routeId });

  const items = route?.items;
  const { day } = view;
  const scene = useMemo(() => sceneOf(items ?? [], day), [items, day]);
  const others = useMemo(() => compared?.map((other) => tripScene(other.items)) ?? [], [compared]);
  const alternatives = useMemo(() => others.flatMap((other) => other.lines), [others]);
  const inView = [scene, ...others].flatMap((each) => (view.isWhole ? each.whole : each.close));

  const controls: MapControls = {
    day,
    showDay: (date) => change({ day: date, isWhole: false }),
    showWholeRoute: () => change({ day: undefined, isWhole: true, isLarge: true }),
  };

  return (
    <MapContext value={controls}>
      <div
        className={clsx(
          'relative isolate flex shrink-0 border-b bg-map-water',
          view.isLarge
            ? 'h-[68%]'
            : compared || !route
              ? 'h-[34%] lg:h-[46%]'
              : 'h-[28%] lg:h-[34%]',
        )}
      >
        <MapCanvas
          scene={scene}
          alternatives={alternatives}
          bounds={boundsOf(inView)}
          maxZoom={day || scene.lines.length === 0 ? DAY_ZOOM : TRIP_ZOOM}
        />
        {day && (
          <Button
            size="small"
            className="absolute top-3 left-3"
            aria-label={t('leaveDay', { date: formats.date(day) })}
            onClick={() => controls.showDay(undefined)}
          >
            {formats.date(day)}
            <X />
          </Button>
        )}
        {route && (
          <div className="absolute top-3 right-3 flex flex-col gap-1.5">
            <IconButton
              variant="secondary"
              icon={view.isLarge ? Minimize2 : Maximize2}
              label={t(view.isLarge ? 'shrink' : 'enlarge')}
              onClick={() => change({ isLarge: !view.isLarge })}
            />
            <IconButton
              variant="secondary"
              icon={view.isWhole ? ZoomIn : RouteIcon}
              label={t(view.isWhole ? 'showClose' : 'showWhole')}
              onClick={() => change({ isWhole: !view.isWhole })}
            />
          </div>
        )}
        <Legend lines={scene.lines} />
      </div>
      {children}
    </MapContext>
  );
}

function sceneOf(items: readonly Item[], date: IsoDate | undefined) {
  const day = date && daysOf({ items }).find((each) => each.date === date);
  return day ? dayScene(day) : tripScene(items);
}

function Legend({ lines }: { lines: readonly Line[] }) {
  const t = useTranslations('modes');
  const modes = [...new Set(lines.map((line) => line.mode))].filter((mode) => mode !== 'local');
  if (modes.length === 0) return null;
  return (
    <ul className="absolute bottom-2 left-3 flex gap-3 rounded-full bg-surface/90 px-2.5 py-1 text-xs">
      {modes.map((mode) => (
        <li key={mode} className="flex items-center gap-1.5">
          <span className="h-1 w-3.5 rounded-full" style={{ background: `var(--color-${mode})` }} />
          {t(mode)}
        </li>
      ))}
    </ul>
  );
}
