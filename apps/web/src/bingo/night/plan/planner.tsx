import {
  parseBookCount,
  parseCardCount,
  parseNightConfig,
  type NightConfig,
} from '@parlour/engine/internal/night';
import { useRefusal } from '@parlour/client/internal/screens';
import type { Result } from '@parlour/engine';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { WideLayout } from '../../../play/layout.tsx';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { ConfirmButtons, DialogButton } from '../../../ui/dialog.tsx';
import { Field } from '../../../ui/form.tsx';
import { Refusal } from '../../../ui/refusal.tsx';
import { Panel, Remark } from '../../../ui/panel.tsx';
import { useMadeCards } from '../../cards/use-made-cards.ts';
import { SeriesField } from '../series-field.tsx';
import { PlannedTakings } from '../takings/planned.tsx';
import { NO_TAKINGS, takingsOf } from '../takings/typed-takings.ts';
import { Games } from './games.tsx';
import { LastBall } from './last-ball.tsx';
import { MadeCardsChoice } from './made-cards.tsx';
import { isPlanned, NO_PLAN, paperOf, quickGameOf, usePlan } from './use-plan.ts';

interface PlannerProps {
  isBusy?: boolean;
  /** It calls `onBegun` once the night exists, which is when the plan can go. */
  onStart: (config: NightConfig, onBegun: () => void) => void;
  onBack: () => void;
}

/** This is no form, so that Enter in a field cannot start the night. */
export function Planner({ isBusy, onStart, onBack }: PlannerProps): ReactNode {
  const [plan, change] = usePlan();
  const [problem, report] = useRefusal(plan);
  const { format, title, lastBall, takings = NO_TAKINGS } = plan;
  const games = plan.games.length > 0 ? plan.games : [quickGameOf(plan)];
  const books = countOf(parseBookCount(takingsOf(takings).books));
  const { made: allMade, inUse } = useMadeCards();
  // A night has one series: that of the latest cards that any of its games can play.
  const onPaper =
    allMade.flatMap((cards) => games.filter(({ format }) => format === cards.format))[0] ??
    games[0]!;
  // Books take the serials that single cards from elsewhere have.
  const mayReuse = books === 0 && plan.series === '';
  const made = mayReuse ? inUse(onPaper.format) : undefined;
  const paper = paperOf(plan, made);
  const cards = countOf(parseCardCount(paper.cards));
  const discard = (): void => change({ ...NO_PLAN, format, deckGame: plan.deckGame });

  function start(): void {
    const config = parseNightConfig({
      ...paper,
      ...takingsOf(takings),
      title,
      lastBall,
      games,
    });
    report(config);
    if (config.ok) onStart(config.value, discard);
  }

  const back = (
    <Button tone="quiet" icon="back" compact onClick={onBack}>
      {t('web.plan.back')}
    </Button>
  );
  return (
    <WideLayout title={t('web.plan.title')} summary={t('web.plan.summary')} tools={back}>
      <Panel>
        <Field
          label={t('web.plan.night-title')}
          placeholder={t('night.untitled')}
          value={title}
          onChange={({ target }) => change({ title: target.value })}
        />
        <Field
          label={t('web.plan.cards')}
          inputMode="numeric"
          placeholder={made?.cards ? String(made.cards) : t('web.plan.cards-unknown')}
          value={plan.cards}
          onChange={({ target }) => change({ cards: target.value })}
        />
        <SeriesField
          games={games}
          dealing={{ books, page: 1 }}
          placeholder={made?.series ?? t('web.plan.new-series')}
          value={plan.series}
          onChange={(series) => change({ series })}
        />
        <Remark>{t('web.plan.series-advice')}</Remark>
        {mayReuse && <MadeCardsChoice game={onPaper} programme={plan.games} />}
        {games.some(({ noCaller }) => !noCaller) && (
          <LastBall isOn={lastBall} onChange={(isOn) => change({ lastBall: isOn })} />
        )}
      </Panel>
      <PlannedTakings typed={takings} onChange={(typed) => change({ takings: typed })} />
      <Games
        games={games}
        usual={games[0]!}
        onChange={(changed) => change({ games: changed })}
        first={1}
        fewest={1}
        cards={books + cards}
        currency={takings.currency || undefined}
        books={books}
      />
      {problem && <Refusal>{problem}</Refusal>}
      <ButtonRow pinned>
        <Button tone="primary" onClick={start}>
          {isBusy ? t('web.plan.opening') : t('web.plan.start')}
        </Button>
        {(isPlanned(plan) || plan.cards || plan.series) && (
          <DialogButton
            label={t('web.plan.start-over')}
            title={t('web.plan.clear-question')}
            compact={false}
          >
            <p>{t('web.plan.clear-warning')}</p>
            <ConfirmButtons yes={t('web.plan.clear')} no={t('web.plan.keep')} onConfirm={discard} />
          </DialogButton>
        )}
      </ButtonRow>
    </WideLayout>
  );
}

function countOf(count: Result<number>): number {
  return count.ok ? count.value : 0;
}
