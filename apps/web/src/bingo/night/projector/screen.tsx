'use client';

import type { NightView } from '@parlour/engine/internal/night';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { openChannel } from '../channel.ts';
import { CLICKER_MOVES, isShortcut } from '../clicker.ts';
import { Display } from './display.tsx';

/** The audience's window of a night in this browser. It knows only what the host's window sends. */
export function ProjectorScreen(): ReactNode {
  const id = useSearchParams().get('id') ?? '';
  const [view, setView] = useState<NightView>();

  useEffect(() => {
    let host = '';
    const channel = openChannel(id, (signal) => {
      if (signal.kind !== 'view') return;
      host = signal.host;
      setView(signal.view);
    });
    // Going full screen leaves the focus here, so this is where a clicker's keys arrive.
    function forward(event: KeyboardEvent): void {
      const { key, repeat } = event;
      if (repeat || isShortcut(event) || !(key === ' ' || key in CLICKER_MOVES)) return;
      event.preventDefault();
      channel.send({ kind: 'key', host, key });
    }
    channel.send({ kind: 'ask' });
    addEventListener('keydown', forward);
    return () => {
      removeEventListener('keydown', forward);
      channel.close();
    };
  }, [id]);

  return <Display view={view} />;
}
