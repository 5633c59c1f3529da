import { lower, t } from '@parlour/messages';
import { useRef, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { Field, FieldRow } from './form.tsx';

interface CopyableProps {
  label: string;
  text: string;
  /** Hears how it went, as a sentence. */
  report: (outcome: string) => void;
}

export function Copyable({ label, text, report }: CopyableProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  function copy(): void {
    input.current?.select();
    // `navigator.clipboard` is missing on plain HTTP, which is how phones reach a laptop.
    const copied = document.execCommand('copy');
    report(copied ? t('web.ui.copied', { label }) : t('web.ui.selected', { label }));
  }
  return (
    <FieldRow>
      <Field ref={input} label={label} value={text} readOnly />
      <Button aria-label={t('web.ui.copy-named', { what: lower(label) })} onClick={copy}>
        {t('web.ui.copy')}
      </Button>
    </FieldRow>
  );
}
