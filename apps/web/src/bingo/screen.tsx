'use client';

import {
  BINGO_OPTIONS,
  bingoGame,
  bingoInvitation,
  type BingoConfig,
} from '@parlour/engine/internal/bingo';
import type { ReactNode } from 'react';
import { BadLink } from '../play/bad-link.tsx';
import type { Address } from '../play/query.ts';
import { useRounds } from '../play/use-rounds.ts';
import { useSession } from '../play/use-session.ts';
import { Loading } from '../ui/loading.tsx';
import { Round } from './round.tsx';

const ADDRESS: Address<BingoConfig> = {
  options: BINGO_OPTIONS,
  parseConfig: (input) => bingoGame.parseConfig(input),
  invite: bingoInvitation,
};

export function BingoScreen(): ReactNode {
  const { wish, change, again } = useRounds(ADDRESS);
  const session = useSession(bingoGame, wish);
  if (!wish.ok) return <BadLink problem={wish.problem} />;
  if (!session) return <Loading />;
  const { id } = session.snapshot().record;
  return <Round key={id} session={session} onChange={change} onAgain={again} />;
}
