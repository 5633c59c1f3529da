// The windows of one night in one browser. A projector in full screen has the focus, so a clicker's
// keys arrive there, and it passes them to the host's window that announced itself last.
import type { ClickerButton, NightClient } from '@parlour/client/internal/night';
import type { NightView } from '@parlour/engine/internal/night';
import { freshSeed } from '@parlour/rng/seed';
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { replacePage } from '../../shell/address.ts';
import { buttonOf } from './clicker.ts';

type Signal =
  | { readonly kind: 'host'; readonly host: string; readonly view?: NightView | undefined }
  | { readonly kind: 'ask' }
  | { readonly kind: 'room'; readonly code: string }
  | { readonly kind: 'click'; readonly host: string; readonly button: ClickerButton };

export interface HostedNight extends NightClient {
  /** The record's id, or the room's code. */
  readonly id: string;
  /** The address of the audience's window. */
  readonly projector: string;
  /** What that window shows. A room's projector asks the server instead. */
  readonly audience?: () => NightView;
  /** Fires `move` after each that this window makes. */
  readonly ownMoves?: EventTarget;
  /** Lets a hidden window hear a room's guests, until the returned function is called. */
  readonly stayLive?: () => () => void;
}

/** Keeps a host's window in step with the night's other windows, and hears the projector's clicks. */
export function useHostsWindow(night: HostedNight, onClick: (button: ClickerButton) => void): void {
  const click = useEffectEvent(onClick);
  useEffect(() => {
    const host = freshSeed();
    const channel = channelOf(night.id);
    const listening = new AbortController();
    const { signal } = listening;
    const send = (sent: Signal): void => void (signal.aborted || channel.postMessage(sent));
    const announce = (): void => send({ kind: 'host', host, view: night.audience?.() });
    // A room's window hears of every move from its server, unless it is hidden.
    const catchUp = async (): Promise<unknown> =>
      (night.audience !== undefined || document.hidden) && night.refresh();
    const handOver = (): void => send({ kind: 'ask' });
    channel.onmessage = ({ data }: MessageEvent<Signal>) => {
      if (data.kind === 'host') void catchUp();
      else if (data.kind === 'ask') void catchUp().then(announce);
      else if (data.kind === 'room') replacePage(`/room/${data.code}`);
      // A room's projector is up before it has heard of a host, and the server refuses a second ball.
      else if (data.host === host || (data.host === '' && !night.audience)) click(data.button);
    };
    addEventListener('pagehide', handOver, { signal });
    // A tab that slept has missed its signals.
    addEventListener('focus', () => void catchUp().then(announce), { signal });
    // Not after a refresh: the clicker follows the window that made the move.
    night.ownMoves?.addEventListener('move', announce, { signal });
    void catchUp().then(announce);
    return () => {
      handOver();
      listening.abort();
      channel.close();
    };
  }, [night]);
}

/** Passes the clicker's keys to the host's window, and gives the view that it last sent. */
export function useProjectorsWindow(id: string): NightView | undefined {
  const [view, setView] = useState<NightView>();
  // Before the first paint, so that a projector which can be seen misses no key.
  useLayoutEffect(() => {
    let host = '';
    const channel = channelOf(id);
    channel.onmessage = ({ data }: MessageEvent<Signal>) => {
      if (data.kind === 'room') replacePage(`/room/${data.code}/projector`);
      if (data.kind !== 'host') return;
      host = data.host;
      setView(data.view);
    };
    function pass(event: KeyboardEvent): void {
      const button = buttonOf(event);
      if (!button || event.repeat) return;
      event.preventDefault();
      channel.postMessage({ kind: 'click', host, button } satisfies Signal);
    }
    channel.postMessage({ kind: 'ask' } satisfies Signal);
    addEventListener('keydown', pass);
    return () => {
      removeEventListener('keydown', pass);
      channel.close();
    };
  }, [id]);
  return view;
}

/** Has a night's desks and projector take in a move that was made on some other page. */
export function tellOfMove(id: string): void {
  tell(id, { kind: 'ask' });
}

/** Sends a night's desks and projector, this window's too, to the room in which it goes on. */
export function leadToRoom(id: string, code: string): void {
  tell(id, { kind: 'room', code });
}

function tell(id: string, signal: Signal): void {
  const channel = channelOf(id);
  channel.postMessage(signal);
  channel.close();
}

function channelOf(id: string): BroadcastChannel {
  return new BroadcastChannel(`parlour/night/${id}`);
}
