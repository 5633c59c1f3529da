import { useDraft } from '@parlour/client/internal/screens';
import { nightMove, parseNightConfig, type NightConfig } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { useMadeCards } from '../../bingo/cards/use-made-cards.ts';
import { goTo } from '../../bingo/night/go-to.ts';
import lobby from '../../bingo/night/lobby.module.css';
import { MadeCardsChoice } from '../../bingo/night/plan/made-cards.tsx';
import { Planner } from '../../bingo/night/plan/planner.tsx';
import { QuickChoice } from '../../bingo/night/plan/quick-choice.tsx';
import { useLinkedPlan } from '../../bingo/night/plan/use-linked-plan.ts';
import { isPlanned, paperOf, quickGameOf, usePlan } from '../../bingo/night/plan/use-plan.ts';
import { SeriesField } from '../../bingo/night/series-field.tsx';
import { WideLayout } from '../../play/layout.tsx';
import { useQuery } from '../../shell/address.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field, Form, Select } from '../../ui/form.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Fold, Panel, Remark } from '../../ui/panel.tsx';
import { Band } from '../band.tsx';
import { Late, WAITING } from '../late.tsx';
import { useOpening } from '../use-opening.ts';
import { CARD_COUNTS } from './card-counts.ts';

export function OpenRoom(): ReactNode {
  const [each, setEach] = useDraft('bingo-night/cards-each', '1');
  const { open, isBusy, problem, dismiss } = useOpening('bingo', nightMove('cards-each', each));
  const [plan, change] = usePlan();
  const isPlanning = useQuery().has('plan');
  const linked = useLinkedPlan();
  const { series, cards } = plan;
  const game = quickGameOf(plan);
  const paper = paperOf(plan, useMadeCards().inUse(game.format));

  function openAtOnce(config: NightConfig): void {
    // A plan that waits for another day keeps its cards.
    open(config, () => isPlanned(plan) || change({ series: '', cards: '' }));
  }

  if (linked.isLoading) return <Loading />;
  const back = (
    <Button tone="quiet" icon="back" compact onClick={() => goTo('')}>
      {t('web.hall.open.back')}
    </Button>
  );
  return (
    <>
      {isBusy && (
        <Late>
          <Band text={WAITING} />
        </Late>
      )}
      {isPlanning ? (
        <Planner isBusy={isBusy} onStart={open} onBack={() => goTo('room')} />
      ) : (
        <WideLayout
          title={t('web.hall.open.title')}
          summary={t('web.hall.open.summary')}
          tools={back}
        >
          <Form parse={() => parseNightConfig({ ...game, ...paper })} onSubmit={openAtOnce}>
            <Panel>
              {!series && <MadeCardsChoice game={game} />}
              <div className={lobby.ways}>
                <div className="stack tight">
                  <Button type="submit" tone="primary" icon="play">
                    {isBusy ? t('web.hall.open.busy') : t('web.hall.open.submit')}
                  </Button>
                  <Remark>{t('web.hall.open.quick-remark')}</Remark>
                </div>
                <div className="stack tight">
                  <Button icon="pencil" onClick={() => goTo('room&plan')}>
                    {isPlanned(plan) ? t('web.hall.open.go-on-planning') : t('web.hall.open.plan')}
                  </Button>
                  <Remark>{t('web.hall.open.plan-remark')}</Remark>
                </div>
              </div>
              {linked.problem && <Notice>{linked.problem}</Notice>}
              <QuickChoice />
              <Select
                label={t('web.hall.open.cards-each')}
                value={each}
                onChange={({ target }) => setEach(target.value)}
              >
                {CARD_COUNTS.map((count) => (
                  <option key={count}>{count}</option>
                ))}
              </Select>
            </Panel>
            <Fold
              title={t('web.hall.open.printed')}
              value={[cards, series].filter(Boolean).join(' · ') || t('web.hall.open.optional')}
            >
              <SeriesField
                games={[game]}
                value={series}
                onChange={(code) => change({ series: code })}
              />
              <Field
                label={t('web.hall.open.how-many')}
                inputMode="numeric"
                value={cards}
                onChange={({ target }) => change({ cards: target.value })}
              />
              <Remark>{t('web.hall.open.printed-remark')}</Remark>
            </Fold>
          </Form>
        </WideLayout>
      )}
      {problem && (
        <Dialog title={t('web.hall.open.failed')} onClose={dismiss}>
          <p>{problem}</p>
        </Dialog>
      )}
    </>
  );
}
