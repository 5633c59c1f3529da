import { judgeMarks, type NightView, type WaitingClaim } from '@parlour/engine/internal/night';
import type { ReactNode } from 'react';
import { ClaimedCard } from './claimed-card.tsx';

/** With no caller: a card as its player marked it. It fills its positioned parent. */
export function MarkedCard({ view, claim }: { view: NightView; claim: WaitingClaim }): ReactNode {
  return <ClaimedCard view={view} verdict={judgeMarks(view, claim.serial, claim.marks ?? [])} />;
}
