import type { FormatId } from '@parlour/engine/internal/bingo';
import { nightMove, parseNightConfig, type NightConfig } from '@parlour/engine/internal/night';
import { useRef, useState, type ReactNode } from 'react';
import lobby from '../../bingo/night/lobby.module.css';
import { Planner } from '../../bingo/night/plan/planner.tsx';
import { SeriesField } from '../../bingo/night/series-field.tsx';
import { FormatPicker } from '../../bingo/patterns/picker.tsx';
import { WideLayout } from '../../play/layout.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field, Form, Select } from '../../ui/form.tsx';
import { Fold, Panel, Remark } from '../../ui/panel.tsx';
import { useOpening } from '../use-opening.ts';
import { CARD_COUNTS } from './card-counts.ts';

export function OpenRoom(): ReactNode {
  const [each, setEach] = useState('1');
  const { open, isBusy, problem, dismiss } = useOpening('bingo', nightMove('cards-each', each));
  const [format, setFormat] = useState<FormatId>('us75');
  /** The paper cards, while their programme is planned. */
  const [paper, setPaper] = useState<Pick<NightConfig, 'series' | 'cards'>>();
  const way = useRef<'open' | 'plan'>('open');

  const back = (
    <Button tone="quiet" icon="back" compact onClick={() => history.pushState(null, '', '?')}>
      All nights
    </Button>
  );
  return (
    <>
      {paper ? (
        <Planner
          format={format}
          onStart={(night) => open({ ...paper, ...night, cards: night.cards || paper.cards })}
          onBack={() => setPaper(undefined)}
        />
      ) : (
        <WideLayout
          title="Open a room"
          summary="You call, and guests play on their phones."
          tools={back}
        >
          <Form
            parse={({ series, cards }) =>
              parseNightConfig({
                format,
                series: series || undefined,
                cards: (cards as string).trim() || 0,
              })
            }
            onSubmit={(config) => (way.current === 'plan' ? setPaper : open)(config)}
          >
            <Panel>
              <FormatPicker value={format} onChange={setFormat} />
              <Select
                label="Cards for each guest"
                value={each}
                onChange={({ target }) => setEach(target.value)}
              >
                {CARD_COUNTS.map((count) => (
                  <option key={count}>{count}</option>
                ))}
              </Select>
              <div className={lobby.ways}>
                <div className="stack tight">
                  <Button
                    type="submit"
                    tone="primary"
                    icon="play"
                    onClick={() => (way.current = 'open')}
                  >
                    {isBusy ? 'Opening…' : 'Open the room'}
                  </Button>
                  <Remark>One game for the usual prizes. Add more as you go.</Remark>
                </div>
                <div className="stack tight">
                  <Button type="submit" icon="pencil" onClick={() => (way.current = 'plan')}>
                    Plan a programme
                  </Button>
                  <Remark>A title, several games and your own prizes.</Remark>
                </div>
              </div>
            </Panel>
            <Fold title="Cards already printed" value="Optional">
              <SeriesField format={format} />
              <Field name="cards" label="How many" inputMode="numeric" />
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
