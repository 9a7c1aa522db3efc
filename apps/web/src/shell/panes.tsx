import clsx from 'clsx';
import { type LucideIcon, Map as MapIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DrawerButton } from './shell';

export type Pane = 'main' | 'plan';

interface PanesProps {
  title: string;
  main: { label: string; icon: LucideIcon; content: ReactNode };
  plan: ReactNode;
  /** The one that is in view where only one fits. */
  shown: Pane;
  onShow: (pane: Pane) => void;
}

/** Two panes side by side, or a tap apart on a narrow screen. Both stay mounted. */
export function Panes({ title, main, plan, shown, onShow }: PanesProps) {
  const t = useTranslations('plan');
  const tabs = [
    { pane: 'main', label: main.label, icon: main.icon },
    { pane: 'plan', label: t('title'), icon: MapIcon },
  ] as const;
  const paneStyle = (pane: Pane) =>
    clsx('min-h-0 min-w-0 flex-col lg:flex', pane === shown ? 'flex' : 'hidden');

  return (
    <div className="grid h-full grid-cols-1 grid-rows-[auto_minmax(0,1fr)_auto] lg:grid-cols-2 lg:grid-rows-[auto_minmax(0,1fr)]">
      <header className="flex h-14 items-center gap-1 border-b px-2 xl:px-6">
        <DrawerButton />
        <h1 className="truncate font-display text-lg font-medium">{title}</h1>
      </header>
      <section aria-label={main.label} className={clsx(paneStyle('main'), 'lg:row-start-2')}>
        {main.content}
      </section>
      <section
        aria-label={t('title')}
        className={clsx(
          paneStyle('plan'),
          'lg:col-start-2 lg:row-span-2 lg:row-start-1 lg:border-l',
        )}
      >
        {plan}
      </section>
      <div className="grid grid-cols-2 border-t bg-surface lg:hidden">
        {tabs.map(({ pane, label, icon: Icon }) => (
          <button
            key={pane}
            aria-pressed={pane === shown}
            onClick={() => onShow(pane)}
            className="flex h-12 items-center justify-center gap-2 font-medium text-muted -outline-offset-2 aria-pressed:text-accent aria-pressed:shadow-[inset_0_2px]"
          >
            <Icon />
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
