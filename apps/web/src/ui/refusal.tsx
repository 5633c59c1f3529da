import { useEffect, useRef, type ReactNode } from 'react';
import { Notice } from './notice.tsx';

/** Why a press was refused. It comes into view, since a pinned button can be far from it. */
export function Refusal({ children }: { children: string }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [children]);
  return (
    <div ref={box}>
      <Notice>{children}</Notice>
    </div>
  );
}
