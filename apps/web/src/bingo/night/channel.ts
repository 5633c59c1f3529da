import type { NightView } from '@parlour/engine/internal/night';

/** All that passes between a night's windows in one browser. `host` names one host's window. */
export type Signal =
  | { readonly kind: 'view'; readonly host: string; readonly view: NightView }
  | { readonly kind: 'ask' }
  | { readonly kind: 'key'; readonly host: string; readonly key: string };

/** One window's end of a night's channel. */
export interface Channel {
  readonly send: (signal: Signal) => void;
  readonly close: () => void;
}

/** Joins the other windows of the night with this id. */
export function openChannel(id: string, hear: (signal: Signal) => void): Channel {
  const channel = new BroadcastChannel(`parlour/night/${id}`);
  let isOpen = true;
  channel.onmessage = ({ data }: MessageEvent<Signal>) => hear(data);
  return {
    send(signal) {
      // A save can finish after its screen has gone.
      if (isOpen) channel.postMessage(signal);
    },
    close() {
      isOpen = false;
      channel.close();
    },
  };
}
