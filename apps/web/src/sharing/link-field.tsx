import { Check, Copy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { Notice } from '../ui/notice';

export function LinkField({ label, hint, url }: { label: string; hint?: string; url: string }) {
  const t = useTranslations('sharing.link');
  const input = useRef<HTMLInputElement>(null);
  const [attempt, setAttempt] = useState<{ url: string; isCopied: boolean }>();
  const isCopied = attempt?.url === url ? attempt.isCopied : undefined;
  const { origin } = new URL(url);

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      setAttempt({ url, isCopied: true });
    } catch {
      // Over plain http there is no `navigator.clipboard`, but a selection can still be copied.
      input.current?.select();
      setAttempt({ url, isCopied: document.execCommand('copy') });
    }
  }

  return (
    <div className="space-y-2">
      <Field label={label} hint={hint} error={isCopied === false ? t('copyFailed') : undefined}>
        {(control) => (
          <div className="flex gap-2">
            <input
              {...control}
              ref={input}
              value={url}
              readOnly
              onFocus={(event) => event.target.select()}
            />
            <Button aria-live="polite" className="shrink-0" onClick={() => void copy()}>
              {isCopied ? <Check className="text-good" /> : <Copy />}
              {t(isCopied ? 'copied' : 'copy')}
            </Button>
          </div>
        )}
      </Field>
      {origin !== location.origin && (
        <Notice tone="warning">{t('otherAddress', { origin })}</Notice>
      )}
    </div>
  );
}
