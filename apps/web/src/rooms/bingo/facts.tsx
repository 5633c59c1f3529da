import { formatOf } from '@parlour/engine/internal/bingo';
import {
  describeHouseRules,
  describeRule,
  patternOfPrize,
  type NightView,
} from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { CallBoard } from '../../bingo/board.tsx';
import { Corrections, DrawFacts, Results } from '../../bingo/night/results.tsx';
import { LanguageSwitch } from '../../shell/language-switch.tsx';
import { Fold, Panel, Remark } from '../../ui/panel.tsx';
import styles from './guest.module.css';
import { Wins } from './wins.tsx';

/** What a guest may look up below their cards. */
export function Facts({ view }: { view: NightView }): ReactNode {
  const { asked = [], called, noCaller, open, prize, prizes, skipped } = view;
  const rules = [
    describeAim(view),
    view.lastBall && describeRule(true),
    ...describeHouseRules(view),
  ];
  return (
    <div className={styles.facts}>
      {asked.length > 1 && (
        <Panel title={t('web.guest.open-questions')}>
          <ol className="ruled">
            {asked
              .map((question, at) => (
                <li key={at} dir="auto">
                  {question || t('web.night.deck.which-song')}
                </li>
              ))
              .reverse()}
          </ol>
        </Panel>
      )}
      {open && (
        <Panel title={t('web.guest.prizes')}>
          <Results game={view} />
        </Panel>
      )}
      {!noCaller && (
        <Panel title={t('web.guest.called')}>
          <CallBoard format={formatOf(view)} called={called} skipped={skipped} />
        </Panel>
      )}
      <Wins view={view} />
      <Fold
        {...(open
          ? { title: t('web.guest.rules') }
          : {
              title: t('web.guest.prizes'),
              value: t('web.guest.prize-of', { prize: prize + 1, prizes: prizes.length }),
            })}
      >
        {!open && <Results game={view} />}
        <Remark>{say(list(rules, ' '))}</Remark>
        {!noCaller && <DrawFacts game={view} />}
        <Corrections game={view} />
      </Fold>
      <LanguageSwitch />
    </div>
  );
}

function describeAim(view: NightView): string {
  const { deck, isQuiz, noCaller, open, prize } = view;
  const pattern = patternOfPrize(view, prize).summary;
  if (!deck) return open ? t('web.guest.to-win-any') : t('web.guest.to-win', { pattern });
  const aim = !open && t('web.guest.deck.to-win', { pattern });
  return say(
    list(
      [aim, !noCaller && t('web.guest.deck.judged'), isQuiz && t('web.guest.deck.marks-first')],
      ' ',
    ),
  );
}
