// A verdict in words, on the desk and on a checker's phone.
import { unsoldCardOf } from '@parlour/client/internal/night';
import { summariseStanding } from '@parlour/engine/internal/bingo';
import {
  describeStanding,
  describeVerdict,
  namePrize,
  type NightView,
  type Verdict,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import styles from './verdict.module.css';

interface VerdictProps {
  view: NightView;
  verdict: Verdict;
}

/** Whether a card has won, and why. `cheer` is the headline of a win. */
export function VerdictLine({
  view,
  verdict,
  cheer = t('web.night.bingo'),
}: VerdictProps & { cheer?: string | undefined }): ReactNode {
  const { won, objection, isUncalled } = verdict;
  // Answers that are still to be shown, or marks to be made, may yet make it a win.
  const isOpen = objection ? objection.why === 'unanswered' : isUncalled;
  const unsold = unsoldCardOf(view, verdict);
  return (
    <p className={styles.line} data-won={won || undefined}>
      <strong className="lead">
        {won ? cheer : isOpen ? t('web.night.claim.not-yet') : t('web.night.claim.no-win')}
      </strong>{' '}
      {unsold ? t('web.night.claim.unsold', { ...unsold }) : say(describeVerdict(verdict))}
    </p>
  );
}

/** How the card stands on each of several open prizes. */
export function EachPrize({ view, verdict }: VerdictProps): ReactNode {
  const { prizes = [] } = verdict;
  if (prizes.length < 2 || view.asked || view.noCaller || unsoldCardOf(view, verdict)) return null;
  return (
    <dl aria-label={t('web.night.claim.each-prize')} className={styles.each}>
      {prizes.map((each) => (
        <div key={each.prize} data-won={each.won || undefined}>
          <dt>{say(namePrize(view.format, view.prizes[each.prize]!))}</dt>
          <dd>
            {say(
              each.won || each.wonAt === null ? summariseStanding(each) : describeStanding(each),
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
