'use client';

import { useSnapshot } from '@parlour/client/react';
import { ok, type Result, type Session, type Wish } from '@parlour/engine';
import {
  bullsGame,
  bullsInvitation,
  challengeConfig,
  coachMove,
  nameOrigin,
  nextConfig,
  noteGlimpse,
  parseBullsConfig,
  ROUND_OPTIONS,
  type BullsConfig,
  type BullsView,
} from '@parlour/engine/internal/bulls-and-cows';
import { useSearchParams } from 'next/navigation';
import { useEffect, useRef, type ReactNode } from 'react';
import { BadLink } from '../play/bad-link.tsx';
import { Ending } from '../play/layout.tsx';
import type { Address } from '../play/query.ts';
import { ShareButton } from '../play/share.tsx';
import { useRounds, type Rounds } from '../play/use-rounds.ts';
import { platform, useSession } from '../play/use-session.ts';
import { Loading } from '../ui/loading.tsx';
import { titleOf } from '../ui/title.ts';
import { isOnControl, useKeys } from '../ui/use-keys.ts';
import { Challenge } from './challenge.tsx';
import { Legend } from './help.tsx';
import { Round } from './round.tsx';
import { Settings } from './settings.tsx';

const ADDRESS: Address<BullsConfig> = {
  options: ROUND_OPTIONS,
  disguised: ['secret'],
  parseConfig: parseLink,
  invite: bullsInvitation,
};

/** A link is for someone else, so a secret written into one is read as the challenge it becomes. */
function parseLink(fields: unknown): Result<BullsConfig> {
  const config = parseBullsConfig(fields);
  if (!config.ok || !config.value.secret || config.value.given) return config;
  return ok(challengeConfig(config.value, config.value.secret));
}

type BullsSession = Session<BullsConfig, BullsView>;

export function BullsScreen(): ReactNode {
  const { wish, ...wishing } = useRounds(ADDRESS);
  const session = useSession(bullsGame, wish);
  useLastingCoach(session);
  useGlimpse(wish);
  if (!wish.ok) return <BadLink problem={wish.problem} />;
  if (!session) return <Loading />;
  return <Playing key={session.snapshot().record.id} session={session} {...wishing} />;
}

/** A link with the secret's digits in it counts as having seen the secret. */
function useGlimpse(wish: Result<Wish<BullsConfig>>): void {
  const isInPlainSight = useSearchParams().has('secret');
  const config = isInPlainSight && wish.ok ? wish.value.config : undefined;
  useEffect(() => {
    if (config?.challenge) void noteGlimpse(platform, config);
  }, [config]);
}

/** A coach that was on in one round is turned on for the next. */
function useLastingCoach(session: BullsSession | undefined): void {
  const previous = useRef<BullsSession>(undefined);
  useEffect(() => {
    if (!session) return;
    const wasOn = (previous.current?.snapshot().view.coach ?? 'off') !== 'off';
    previous.current = session;
    if (wasOn && session.snapshot().record.moves.length === 0) void session.play(coachMove(true));
  }, [session]);
}

interface PlayingProps extends Omit<Rounds<BullsConfig>, 'wish'> {
  session: BullsSession;
}

function Playing({ session, change, again }: PlayingProps): ReactNode {
  const { record, view, over } = useSnapshot(session);
  const { config, seed } = record;
  const playAgain = (): void => again(nextConfig(config));
  useKeys((event) => {
    if (over && event.key === 'Enter' && !event.repeat && !isOnControl(event)) playAgain();
  });
  return (
    <Round
      session={session}
      title={titleOf(nameOrigin(config) ?? 'Bulls and Cows')}
      share={
        <ShareButton
          invitation={bullsInvitation(config, seed)}
          gives={view.devious ? 'the same opponent' : 'the same secret'}
        />
      }
      ending={
        <Ending message={view.message ?? ''} won={view.status === 'won'} onAgain={playAgain} />
      }
      side={
        <>
          <Legend hasCoach />
          <Settings config={config} onChange={change} />
          <Challenge config={config} />
        </>
      }
      onRetry={again}
    />
  );
}
