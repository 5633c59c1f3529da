import { sayIn, useColours } from '@parlour/client/internal/bulls-and-cows';
import { useSnapshot } from '@parlour/client/react';
import { describeRound, RULE_SETS, type BullsView } from '@parlour/engine/internal/bulls-and-cows';
import {
  LEVEL_NAMES,
  LEVELS,
  PUZZLE_OPTIONS,
  puzzleGame,
  puzzleInvitation,
  type PuzzleConfig,
  type PuzzleLevel,
} from '@parlour/engine/internal/practice';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { Ending } from '../../play/layout.tsx';
import type { Address } from '../../play/query.ts';
import { ShareButton } from '../../play/share.tsx';
import { useRounds, type RoundProps } from '../../play/use-rounds.ts';
import { useSession } from '../../play/use-session.ts';
import { useQuery } from '../../shell/address.ts';
import { Loading } from '../../ui/loading.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Segments } from '../../ui/segments.tsx';
import { Legend } from '../help.tsx';
import { Round } from '../round.tsx';
import { RulePicker } from '../rule-picker.tsx';
import { useWordList } from '../word-list.ts';
import { OwnSlip } from './slip.tsx';

const ADDRESS: Address<PuzzleConfig> = {
  options: PUZZLE_OPTIONS,
  parseConfig: (input) => puzzleGame.parseConfig(input),
  invite: puzzleInvitation,
};

export function PracticeScreen(): ReactNode {
  useWordList(useQuery().toString());
  const { wish, ...wishing } = useRounds(ADDRESS);
  const session = useSession(puzzleGame, wish);
  if (!wish.ok) return <BadLink problem={wish.problem} />;
  if (!session) return <Loading />;
  return <Puzzle key={session.snapshot().record.id} session={session} {...wishing} />;
}

function Puzzle({ session, change, again }: RoundProps<PuzzleConfig, BullsView>): ReactNode {
  const { record, view } = useSnapshot(session);
  const { config, seed } = record;
  const { level } = config;
  const [colours] = useColours(config);
  return (
    <Round
      session={session}
      title={t('screen.practice.title')}
      share={
        <ShareButton invitation={puzzleInvitation(config, seed)} gives={t('web.practice.gives')} />
      }
      ending={
        <Ending
          message={sayIn(colours, describeRound(view) ?? '')}
          won={view.status === 'won'}
          onAgain={() => again(config)}
        />
      }
      side={
        <>
          <Panel title={say(PUZZLE_OPTIONS.level.label)}>
            {/* A clicked button that took the focus would be pressed again by Enter. */}
            <div onMouseDown={(event) => event.preventDefault()}>
              <Segments
                label={say(PUZZLE_OPTIONS.level.label)}
                options={Object.keys(LEVELS) as PuzzleLevel[]}
                value={level}
                name={(each) => say(LEVEL_NAMES[each])}
                onChange={(other) => change({ ...config, level: other })}
              />
            </div>
            <Remark>{say(LEVELS[level])}.</Remark>
            <RulePicker
              names={['classic', 'pegs', 'words', 'words5']}
              rules={config}
              onChange={(name) => change({ ...RULE_SETS[name], level })}
            />
          </Panel>
          <OwnSlip />
          <Legend rules={view.rules} hasCoach />
        </>
      }
    />
  );
}
