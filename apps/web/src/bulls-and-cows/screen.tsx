'use client';

import { bullsInvitation, type BullsConfig } from '@parlour/engine/bulls-and-cows/config';
import { bullsGame } from '@parlour/engine/bulls-and-cows/game';
import type { ReactNode } from 'react';
import { BadLink } from '../play/bad-link.tsx';
import { Loading } from '../play/in-browser.tsx';
import type { Address } from '../play/query.ts';
import { useSession } from '../play/use-session.ts';
import { useWish } from '../play/use-wish.ts';
import { Round } from './round.tsx';

const ADDRESS: Address<BullsConfig> = {
  names: ['rules', 'length', 'symbols', 'repeats', 'secret'],
  parseConfig: (input) => bullsGame.parseConfig(input),
  invite: bullsInvitation,
};

/** Bulls and Cows: opens the round that the address asks for. */
export function BullsScreen(): ReactNode {
  const { wish, change, again } = useWish(ADDRESS);
  const session = useSession(bullsGame, wish);
  if (!wish.ok) return <BadLink problem={wish.problem} />;
  if (!session) return <Loading />;
  const { id } = session.snapshot().record;
  return <Round key={id} session={session} onChange={change} onAgain={again} />;
}
