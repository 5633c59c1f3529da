import { lower, t } from '@parlour/messages';
import { useRef, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { Field, FieldRow } from './field.tsx';

interface CopyableProps {
  label: string;
  text: string;
  /** Hears how it went, as a sentence. */
  report: (outcome: string) => void;
}

/** Copies all of a box's text, and says how it went. */
export function copyFrom(box: HTMLInputElement | HTMLTextAreaElement, label: string): string {
  box.select();
  // `navigator.clipboard` is missing on plain HTTP, which is how phones reach a laptop.
  const copied = document.execCommand('copy');
  return copied ? t('web.ui.copied', { label }) : t('web.ui.selected', { label });
}

export function Copyable({ label, text, report }: CopyableProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const copy = (): void => report(copyFrom(input.current!, label));
  return (
    <FieldRow>
      <Field ref={input} label={label} value={text} readOnly />
      <Button aria-label={t('web.ui.copy-named', { what: lower(label) })} onClick={copy}>
        {t('web.ui.copy')}
      </Button>
    </FieldRow>
  );
}
