import type { FormatId } from '@parlour/engine/internal/bingo';
import {
  LAST_BALL_RULE,
  parseCardCount,
  parseNightConfig,
  type GamePlan,
  type NightConfig,
} from '@parlour/engine/internal/night';
import { usualGame } from '@parlour/client/internal/night';
import { useState, type ReactNode } from 'react';
import { WideLayout } from '../../../play/layout.tsx';
import { Button } from '../../../ui/button.tsx';
import { Choice, Field, Form } from '../../../ui/form.tsx';
import { Panel, Remark } from '../../../ui/panel.tsx';
import { SeriesField } from '../series-field.tsx';
import { Games } from './games.tsx';

interface PlannerProps {
  format: FormatId;
  onStart: (config: NightConfig) => void;
  onBack: () => void;
}

export function Planner({ format, onStart, onBack }: PlannerProps): ReactNode {
  const [games, setGames] = useState<readonly GamePlan[]>(() => [usualGame(format)]);
  const [typed, setTyped] = useState('');
  const cards = typed.trim() || 0;
  const count = parseCardCount(cards);
  const back = (
    <Button tone="quiet" icon="back" compact onClick={onBack}>
      All nights
    </Button>
  );
  return (
    <WideLayout
      title="Plan a programme"
      summary="You can change the games to come during the night."
      tools={back}
    >
      <Form
        parse={({ series, ...fields }) =>
          parseNightConfig({ ...fields, series: series || undefined, cards, games })
        }
        onSubmit={onStart}
      >
        <Panel>
          <Field name="title" label="Title" placeholder="Bingo night" />
          <Field
            label="Number of cards"
            inputMode="numeric"
            placeholder="Not known"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <SeriesField format={games[0]!.format} placeholder="A new one" />
          <Remark>If Parlour has printed your cards already, give the series code on them.</Remark>
          <Choice
            type="checkbox"
            name="lastBall"
            value="true"
            label={LAST_BALL_RULE}
            detail="Whoever shouts after the next ball is too late. This holds for the whole night."
          />
        </Panel>
        <Games
          games={games}
          format={format}
          onChange={setGames}
          first={1}
          fewest={1}
          cards={count.ok ? count.value : 0}
        />
        <Button type="submit" tone="primary">
          Start the night
        </Button>
      </Form>
    </WideLayout>
  );
}
