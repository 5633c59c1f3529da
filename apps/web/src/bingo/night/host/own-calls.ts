import type { NightView } from '@parlour/engine/internal/night';
import type { HostsTable } from '../table.ts';

interface OwnCalls {
  readonly play: HostsTable['play'];
  readonly onBall: (listener: (isOwn: boolean, view: NightView) => void) => () => void;
}

/** Tells the balls that this window asked for from the others. A room's view may trail its answer. */
export function watchOwnCalls(table: HostsTable): OwnCalls {
  let awaited = 0;
  return {
    async play(move) {
      const isCall = /^call\b/.test(move);
      if (isCall) awaited++;
      const played = await table.play(move);
      if (isCall && !played.ok) awaited = 0;
      return played;
    },
    onBall(listener) {
      let before = table.snapshot().view.called.length;
      return table.subscribe(() => {
        const { view } = table.snapshot();
        const isNew = view.called.length > before;
        before = view.called.length;
        if (!isNew) return;
        listener(awaited > 0, view);
        awaited = Math.max(0, awaited - 1);
      });
    },
  };
}
