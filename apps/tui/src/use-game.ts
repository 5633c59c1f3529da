import { useSnapshot } from '@parlour/client/react';
import type { Problem, Session, Snapshot, Wish } from '@parlour/engine';
import { t } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { useEffect, useRef, type ReactElement } from 'react';
import { seedAfter } from './cli/seeds.ts';
import { sayOnLeaving } from './screen/farewell.ts';
import { useNavigation } from './screen/navigation.ts';

export interface GameProps<Config, View> {
  readonly session: Session<Config, View>;
  /** The seed that the player asked for, if any. */
  readonly seed?: Seed | undefined;
}

export interface GameOnScreen<Config, View> extends Snapshot<Config, View> {
  /** Spread into `Screen`. */
  readonly noticeProps: { notices: readonly Problem[]; onDismissNotices: () => void };
  /** Replaces the screen with a new game, on the next seed if the player asked for one. */
  readonly playAgain: (
    open: (wish: Wish<Config>) => Promise<ReactElement>,
    config: Config,
  ) => Promise<void>;
}

export function useGame<Config, View>(props: GameProps<Config, View>): GameOnScreen<Config, View> {
  const { session, seed } = props;
  const navigation = useNavigation();
  const snapshot = useSnapshot(session);
  useEffect(() => {
    // Another terminal may have played on while another screen was open here.
    void session.refresh();
    return session.follow();
  }, [session]);

  // A hidden notice leaves the snapshot, but the game may still be unsaved.
  const hasFailed = useRef(false);
  useEffect(() => {
    const { record, over, notices } = snapshot;
    hasFailed.current ||= notices.some(({ code }) => code === 'unsaved');
    const isWaiting = record.moves.length > 0 && !over && !hasFailed.current;
    sayOnLeaving('save', isWaiting ? t('terminal.save.kept') : undefined);
  }, [snapshot]);

  return {
    ...snapshot,
    noticeProps: { notices: snapshot.notices, onDismissNotices: () => session.dismissNotices() },
    playAgain: async (open, config) =>
      navigation.replace(await open({ config, seed: seedAfter(seed), fresh: true })),
  };
}
