import { useDraft } from '@parlour/client/internal/screens';
import { nightMove, parseNightConfig, type NightConfig } from '@parlour/engine/internal/night';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { goTo } from '../../bingo/night/go-to.ts';
import lobby from '../../bingo/night/lobby.module.css';
import { Planner } from '../../bingo/night/plan/planner.tsx';
import { isPlanned, paperOf, usePlan } from '../../bingo/night/plan/use-plan.ts';
import { SeriesField } from '../../bingo/night/series-field.tsx';
import { FormatPicker } from '../../bingo/patterns/picker.tsx';
import { WideLayout } from '../../play/layout.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field, Form, Select } from '../../ui/form.tsx';
import { Fold, Panel, Remark } from '../../ui/panel.tsx';
import { Band } from '../band.tsx';
import { Late, WAITING } from '../late.tsx';
import { useOpening } from '../use-opening.ts';
import { CARD_COUNTS } from './card-counts.ts';

export function OpenRoom(): ReactNode {
  const [each, setEach] = useDraft('bingo-night/cards-each', '1');
  const { open, isBusy, problem, dismiss } = useOpening('bingo', nightMove('cards-each', each));
  const [plan, change] = usePlan();
  const { format, series, cards } = plan;

  function openAtOnce(config: NightConfig): void {
    // A plan that waits for another day keeps its cards.
    open(config, () => isPlanned(plan) || change({ series: '', cards: '' }));
  }

  const back = (
    <Button tone="quiet" icon="back" compact onClick={() => goTo('')}>
      All nights
    </Button>
  );
  return (
    <>
      {isBusy && (
        <Late>
          <Band text={WAITING} />
        </Late>
      )}
      {useSearchParams().has('plan') ? (
        <Planner isBusy={isBusy} onStart={open} onBack={() => goTo('room')} />
      ) : (
        <WideLayout
          title="Open a room"
          summary="You call, and guests play on their phones."
          tools={back}
        >
          <Form parse={() => parseNightConfig({ format, ...paperOf(plan) })} onSubmit={openAtOnce}>
            <Panel>
              <div className={lobby.ways}>
                <div className="stack tight">
                  <Button type="submit" tone="primary" icon="play">
                    {isBusy ? 'Opening…' : 'Open the room'}
                  </Button>
                  <Remark>One game for the usual prizes. Add more as you go.</Remark>
                </div>
                <div className="stack tight">
                  <Button icon="pencil" onClick={() => goTo('room&plan')}>
                    {isPlanned(plan) ? 'Go on planning' : 'Plan a programme'}
                  </Button>
                  <Remark>A title, several games and your own prizes.</Remark>
                </div>
              </div>
              <FormatPicker value={format} onChange={(id) => change({ format: id })} />
              <Select
                label="Cards for each guest"
                value={each}
                onChange={({ target }) => setEach(target.value)}
              >
                {CARD_COUNTS.map((count) => (
                  <option key={count}>{count}</option>
                ))}
              </Select>
            </Panel>
            <Fold
              title="Cards already printed"
              value={[cards, series].filter(Boolean).join(' · ') || 'Optional'}
            >
              <SeriesField
                format={format}
                value={series}
                onChange={(code) => change({ series: code })}
              />
              <Field
                label="How many"
                inputMode="numeric"
                value={cards}
                onChange={({ target }) => change({ cards: target.value })}
              />
              <Remark>
                Copy the series code exactly as it is on the cards, and they play in the same games
                as the phones. You can also print new cards once the room is open.
              </Remark>
            </Fold>
          </Form>
        </WideLayout>
      )}
      {problem && (
        <Dialog title="The room did not open" onClose={dismiss}>
          <p>{problem}</p>
        </Dialog>
      )}
    </>
  );
}
