import { money, nameNight, takenBy, type NightView } from '@parlour/engine/internal/night';
import type { RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import { lazy, type ReactNode } from 'react';
import { useSection } from '../../../shell/use-section.ts';
import { ButtonLink } from '../../../ui/button.tsx';
import { DeadEnd } from '../../../ui/dead-end.tsx';

const POSTS = {
  door: lazy(async () => ({ default: (await import('./seller.tsx')).Seller })),
  checker: lazy(async () => ({ default: (await import('./checker.tsx')).Checker })),
  caller: lazy(async () => ({ default: (await import('./caller.tsx')).Caller })),
};

/** A helper's phone. It loads only their own role's screen. */
export function Helper({ room }: { room: RoomClient<NightView> }): ReactNode {
  const { view } = useSnapshot(room);
  useSection('/bingo/night');
  const Post = POSTS[view.helper!.role];
  if (!view.closed) return <Post room={room} />;
  const { till, currency, helper } = view;
  const taken = till && currency && money(takenBy(till.ledger, helper!.number), currency);
  return (
    <DeadEnd
      tiles={t('web.helpers.tiles')}
      title={say(nameNight(view))}
      advice={t('web.helpers.thanks')}
      {...(taken && { figure: t('screen.till.own-takings', { sum: taken }) })}
    >
      <ButtonLink href="/bingo">{t('web.hall.play-alone')}</ButtonLink>
    </DeadEnd>
  );
}
