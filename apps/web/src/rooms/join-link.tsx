import { isLoopback } from '@parlour/rooms/protocol';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Field, FieldRow } from '../ui/form.tsx';
import { Notice } from '../ui/notice.tsx';

/** Where a join code is typed, as people would say it: "192.168.1.20:3000/room". */
export function doorOf(link: string): string {
  return `${new URL(link).host}/room`;
}

/** A room's link, ready to copy. */
export function JoinLink({ link }: { link: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  function copy(): void {
    input.current?.select();
    // `navigator.clipboard` is missing on plain HTTP.
    setCopied(document.execCommand('copy'));
  }
  return (
    <FieldRow>
      <Field ref={input} label="Link to join" value={link} readOnly />
      <Button aria-live="polite" onClick={copy}>
        {isCopied ? 'Copied' : 'Copy'}
      </Button>
    </FieldRow>
  );
}

/** Says so if no other device could follow a link. */
export function LoopbackNotice({ link }: { link: string }): ReactNode {
  if (!isLoopback(link)) return null;
  return (
    <Notice>
      Only this computer can open the link. For other devices, restart with “parlour serve --host
      0.0.0.0” and reload; the room is kept.
    </Notice>
  );
}
