import type { TripView } from '@portolan/contracts';
import { FileUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useFileDrop } from '../attachments/use-file-drop';
import { IconButton } from '../ui/button';
import { PreviewDialog } from './preview-dialog';
import { SourceDialog } from './source-dialog';
import { useReading } from './use-reading';

/** For editors. While it is on the page, so is importing by dropping a file. */
export function ImportButton({ trip }: { trip: TripView }) {
  const t = useTranslations('imports');
  const [isOpen, setIsOpen] = useState(false);
  const [text, setText] = useState('');
  const reading = useReading(trip.id);

  useFileDrop((files) => {
    // Another dialog may want the file for itself, as the item form does.
    if (!isOpen && document.querySelector('[role=dialog]')) return;
    setIsOpen(true);
    reading.read({ files });
  });

  function close() {
    reading.reset();
    setText('');
    setIsOpen(false);
  }

  return (
    <>
      <IconButton icon={FileUp} label={t('open')} onClick={() => setIsOpen(true)} />
      {isOpen &&
        (reading.preview ? (
          <PreviewDialog
            trip={trip}
            preview={reading.preview}
            fileName={reading.fileName}
            onBack={reading.reset}
            onClose={close}
          />
        ) : (
          <SourceDialog reading={reading} text={text} onText={setText} onClose={close} />
        ))}
    </>
  );
}
