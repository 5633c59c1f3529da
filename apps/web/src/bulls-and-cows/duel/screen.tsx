'use client';

import { useSnapshot } from '@parlour/client/react';
import {
  DUEL_RULES,
  duelComputer,
  FAIR_COMPUTER,
  roundOf,
  seatAtKeys,
} from '@parlour/client/internal/bulls-and-cows';
import { useRefusal } from '@parlour/client/internal/screens';
import {
  describeRules,
  DUEL_OPTIONS,
  duelGame,
  duelInvitation,
  GIVE_UP,
  OPPONENTS,
  parseDuelConfig,
  PLAYER,
  rematchConfig,
  SEATS,
  type DuelConfig,
  type DuelView,
} from '@parlour/engine/internal/bulls-and-cows';
import type { ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { Ending, Heading } from '../../play/layout.tsx';
import { OptionFields, settingsOf, type SettingsProps } from '../../play/option-fields.tsx';
import { formatQuery, type Address } from '../../play/query.ts';
import { SaveNotices } from '../../play/save-notices.tsx';
import { ShareButton } from '../../play/share.tsx';
import { useRounds, type RoundProps } from '../../play/use-rounds.ts';
import { useSession } from '../../play/use-session.ts';
import { DuelRooms } from '../../rooms/duel/entrance.tsx';
import { Button } from '../../ui/button.tsx';
import { Form } from '../../ui/form.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Fold, Remark } from '../../ui/panel.tsx';
import { titleOf } from '../../ui/title.ts';
import { Computer } from '../coach/computer.tsx';
import { GiveUpButton } from '../give-up.tsx';
import { Legend, RulesButton } from '../help.tsx';
import { ReviewButton } from '../review/button.tsx';
import { DuelBoard } from './board.tsx';
import styles from './duel.module.css';

const ADDRESS: Address<DuelConfig> = {
  options: DUEL_OPTIONS,
  parseConfig: parseDuelConfig,
  invite: duelInvitation,
};

export function DuelScreen(): ReactNode {
  const { wish, ...wishing } = useRounds(ADDRESS);
  const session = useSession(duelGame, wish);
  if (!wish.ok) return <BadLink problem={wish.problem} />;
  if (!session) return <Loading />;
  const { rules, opponent } = session.snapshot().view;
  // A secret being typed is never stored, so the board stays while the computer's level is chosen.
  const key = JSON.stringify([rules, opponent === 'friend']);
  return <Duel key={key} session={session} {...wishing} />;
}

function Duel({ session, change, again }: RoundProps<DuelConfig, DuelView>): ReactNode {
  const { record, view, over, notices } = useSnapshot(session);
  const { config, seed } = record;
  const { rules, turn, sides } = view;
  const isFriends = view.opponent === 'friend';
  const seat = seatAtKeys(view);
  const rematch = (): void => again(rematchConfig(config));

  const heading = (
    <Heading title="Duel" summary={`Race to find ${describeRules(rules)}.`}>
      <RulesButton rules={rules}>
        <p>
          {DUEL_RULES} {FAIR_COMPUTER}
        </p>
      </RulesButton>
      <ShareButton invitation={duelInvitation(config, seed)} gives="the same duel" />
      {!over && turn.to !== 'secret' && (
        <GiveUpButton what="duel" onConfirm={() => void session.play(GIVE_UP, seat)} />
      )}
    </Heading>
  );
  const reviews = (isFriends ? SEATS : [PLAYER]).map((guesser) => {
    const { name, clues } = sides[guesser]!;
    return (
      clues.length > 0 && (
        <ReviewButton
          key={name}
          player={isFriends ? name : undefined}
          round={roundOf(view, guesser)}
        />
      )
    );
  });
  const ending = (
    <>
      <Ending message={view.message} won={turn.seat === seat} onAgain={rematch} />
      <div className={styles.reviews}>
        {view.canReopen && !isFriends && (
          <Button onClick={() => void session.play(GIVE_UP, PLAYER)}>Show its secret</Button>
        )}
        {reviews}
      </div>
    </>
  );
  return (
    <DuelBoard
      view={view}
      seat={seat}
      play={(move, by) => session.play(move, by)}
      place={{ id: record.id, moment: view }}
      seed={seed}
      heading={heading}
      setup={record.moves.length === 0 && <OpponentPicker config={config} onChange={change} />}
      ending={ending}
      side={
        <>
          <DuelRooms rules={rules} />
          <Settings key={record.id} config={config} onChange={change} />
          <Legend />
        </>
      }
    >
      <SaveNotices notices={notices} />
      <Computer session={session} computer={duelComputer} />
    </DuelBoard>
  );
}

function OpponentPicker({ config, onChange }: SettingsProps<DuelConfig>): ReactNode {
  const [problem, report] = useRefusal(config);
  function pick(opponent: string): void {
    const picked = parseDuelConfig({ ...config, opponent });
    report(picked);
    if (picked.ok) onChange(picked.value);
  }
  return (
    <div
      role="group"
      aria-label="Play against"
      className={styles.opponents}
      // A clicked button that took the focus would be pressed again by Enter.
      onMouseDown={(event) => event.preventDefault()}
    >
      {Object.keys(OPPONENTS).map((name) => (
        <Button key={name} aria-pressed={name === config.opponent} onClick={() => pick(name)}>
          {titleOf(name)}
        </Button>
      ))}
      {problem ? <Notice>{problem}</Notice> : <Remark>{OPPONENTS[config.opponent]}.</Remark>}
    </div>
  );
}

function Settings({ config, onChange }: SettingsProps<DuelConfig>): ReactNode {
  const { opponent, paper, second, ...others } = DUEL_OPTIONS;
  const value = titleOf(config.opponent) + (config.paper ? ', on paper' : '');
  return (
    <Fold title="Settings" value={value}>
      <Form
        draft={`duel/settings/${formatQuery(ADDRESS, config)}`}
        parse={(fields) => parseDuelConfig(settingsOf(DUEL_OPTIONS, fields))}
        onSubmit={onChange}
      >
        <OptionFields options={{ opponent, paper, second }} config={config} />
        <h2>Rules</h2>
        <OptionFields options={others} config={config} />
        <Button type="submit">Play this duel</Button>
      </Form>
      <Remark>An unfinished duel waits for you under its own settings.</Remark>
    </Fold>
  );
}
