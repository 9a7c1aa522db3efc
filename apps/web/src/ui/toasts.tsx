import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Toast } from 'radix-ui';
import { type ReactNode, useCallback, useState } from 'react';
import { IconButton } from './button';
import { createRequiredContext } from './required-context';

const [ToastContext, useToast] = createRequiredContext<(text: string) => void>('Toasts');
export { useToast };

/** Shows one passing message at a time. */
export function Toasts({ children }: { children: ReactNode }) {
  const t = useTranslations('common');
  const [toast, setToast] = useState({ serial: 0, text: '' });
  const show = useCallback((text: string) => {
    setToast(({ serial }) => ({ serial: serial + 1, text }));
  }, []);

  return (
    <Toast.Provider label={t('notification')} duration={6000}>
      <ToastContext value={show}>{children}</ToastContext>
      {toast.text && (
        <Toast.Root
          key={toast.serial}
          className="flex animate-appear items-center gap-2 rounded-2xl border bg-surface py-1.5 pr-1.5 pl-4 shadow-float"
        >
          <Toast.Description className="min-w-0">{toast.text}</Toast.Description>
          <Toast.Close asChild>
            <IconButton icon={X} label={t('dismiss')} />
          </Toast.Close>
        </Toast.Root>
      )}
      <Toast.Viewport
        label={t('notification')}
        className="fixed top-3 left-1/2 z-50 w-max max-w-[min(28rem,92vw)] -translate-x-1/2"
      />
    </Toast.Provider>
  );
}
