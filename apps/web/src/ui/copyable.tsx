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
    report(copied ? `${label} copied.` : `${label} selected: copy it from the box.`);
  }
  return (
    <FieldRow>
      <Field ref={input} label={label} value={text} readOnly />
      <Button aria-label={`Copy ${label.toLowerCase()}`} onClick={copy}>
        Copy
      </Button>
    </FieldRow>
  );
}
