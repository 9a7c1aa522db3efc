import { useEffect, useEffectEvent } from 'react';

/** Takes files dropped anywhere on the page. A near miss would open the file and lose the form. */
export function useFileDrop(onFiles: (files: File[]) => void): void {
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('dragover', onDrag, { signal: listening.signal });
    document.addEventListener('drop', onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
