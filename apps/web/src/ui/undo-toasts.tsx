import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Toast } from 'radix-ui';
import { type ReactNode, useCallback, useState } from 'react';
import { Button, IconButton } from './button';
import { createRequiredContext } from './required-context';

interface Offer {
  /** What has just been done. */
  text: string;
  /** How to undo it once the message has gone, for those who listen to the page. */
  otherWay: string;
  undo: () => void;
}

const [OfferContext, useUndoToast] = createRequiredContext<(offer: Offer) => void>('UndoToasts');
export { useUndoToast };

/** Goes inside `Toasts`, and shows one passing offer to undo at a time. */
export function UndoToasts({ children }: { children: ReactNode }) {
  const t = useTranslations();
  const [offer, setOffer] = useState<Offer & { serial: number }>();
  const show = useCallback((next: Offer) => {
    setOffer((last) => ({ ...next, serial: (last?.serial ?? 0) + 1 }));
  }, []);

  return (
    <>
      <OfferContext value={show}>{children}</OfferContext>
      {offer && (
        <Toast.Root
          key={offer.serial}
          duration={10_000}
          className="flex not-first:mt-2 not-last:mb-2 animate-appear items-center gap-2 rounded-2xl border bg-surface py-1.5 pr-1.5 pl-4 shadow-float"
        >
          <Toast.Description className="mr-auto min-w-0">{offer.text}</Toast.Description>
          <Toast.Action asChild altText={offer.otherWay}>
            <Button size="small" className="shrink-0" onClick={offer.undo}>
              {t('trash.undo')}
            </Button>
          </Toast.Action>
          <Toast.Close asChild>
            <IconButton icon={X} label={t('common.dismiss')} />
          </Toast.Close>
        </Toast.Root>
      )}
    </>
  );
}
