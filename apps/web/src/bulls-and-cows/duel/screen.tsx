import { useSnapshot } from '@parlour/client/react';
import {
  describeRulesIn,
  DUEL_RULES,
  duelComputer,
  FAIR_COMPUTER,
  roundOf,
  seatAtKeys,
  useColours,
  wordDuel,
} from '@parlour/client/internal/bulls-and-cows';
import {
  DUEL_OPTIONS,
  duelGame,
  duelInvitation,
  GIVE_UP,
  OPPONENT_NAMES,
  parseDuelConfig,
  PLAYER,
  rematchConfig,
  SEATS,
  type DuelConfig,
  type DuelView,
} from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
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
import { useQuery } from '../../shell/address.ts';
import { Button } from '../../ui/button.tsx';
import { Form } from '../../ui/form.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Fold, Remark } from '../../ui/panel.tsx';
import { Computer } from '../coach/computer.tsx';
import { GiveUpButton } from '../give-up.tsx';
import { Legend, RulesButton } from '../help.tsx';
import { ReviewButton } from '../review/button.tsx';
import { useWordList, withWords } from '../word-list.ts';
import { DuelBoard } from './board.tsx';
import styles from './duel.module.css';
import { OpponentPicker } from './opponents.tsx';

const ADDRESS: Address<DuelConfig> = {
  options: DUEL_OPTIONS,
  parseConfig: parseDuelConfig,
  invite: duelInvitation,
};

export function DuelScreen(): ReactNode {
  useWordList(useQuery().toString());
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
  const isFresh = record.moves.length === 0;
  const seat = seatAtKeys(view);
  const [colours] = useColours(rules);
  const words = wordDuel(view, colours);
  const rematch = (): void => again(rematchConfig(config));

  const heading = (
    <Heading
      title={t('screen.duel.title')}
      summary={t('web.duel.summary', { rules: describeRulesIn(colours, rules) })}
    >
      <RulesButton rules={rules}>
        <p>
          {say(DUEL_RULES)} {say(FAIR_COMPUTER)}
        </p>
      </RulesButton>
      <ShareButton invitation={duelInvitation(config, seed)} gives={t('web.duel.share-gives')} />
      {!over && turn.to !== 'secret' && (
        <GiveUpButton what="duel" onConfirm={() => void session.play(GIVE_UP, seat)} />
      )}
    </Heading>
  );
  const reviews = (isFriends ? SEATS : [PLAYER]).map(
    (guesser) =>
      sides[guesser]!.clues.length > 0 && (
        <ReviewButton
          key={guesser}
          player={isFriends ? words.names[guesser] : undefined}
          round={roundOf(view, guesser)}
        />
      ),
  );
  const ending = (
    <>
      <Ending message={words.message} won={turn.seat === seat} onAgain={rematch} />
      <div className={styles.reviews}>
        {view.canReopen && !isFriends && (
          <Button onClick={() => void session.play(GIVE_UP, PLAYER)}>
            {t('web.duel.show-its-secret')}
          </Button>
        )}
        {reviews}
      </div>
    </>
  );
  return (
    <DuelBoard
      view={view}
      words={words}
      seat={seat}
      play={(move, by) => session.play(move, by)}
      place={{ id: record.id, moment: view }}
      seed={seed}
      heading={heading}
      setup={isFresh && <OpponentPicker config={config} onChange={change} />}
      ending={ending}
      side={
        <>
          <DuelRooms rules={rules} isOffered={isFresh} />
          <Settings key={record.id} config={config} onChange={change} />
          <Legend rules={rules} />
        </>
      }
    >
      <SaveNotices notices={notices} />
      <Computer session={session} computer={duelComputer} />
    </DuelBoard>
  );
}

function Settings({ config, onChange }: SettingsProps<DuelConfig>): ReactNode {
  const { opponent, paper, second, ...others } = DUEL_OPTIONS;
  const name = say(OPPONENT_NAMES[config.opponent]);
  const value = config.paper ? t('web.duel.opponent-on-paper', { opponent: name }) : name;
  return (
    <Fold title={t('web.duel.settings')} value={value}>
      <Form
        draft={`duel/settings/${formatQuery(ADDRESS, config)}`}
        parse={withWords((fields) => parseDuelConfig(settingsOf(DUEL_OPTIONS, fields)))}
        onSubmit={onChange}
      >
        <OptionFields options={{ opponent, paper, second }} config={config} />
        <h2>{t('web.duel.rules')}</h2>
        <OptionFields options={others} config={config} />
        <Button type="submit">{t('web.duel.play-this')}</Button>
      </Form>
      <Remark>{t('web.duel.unfinished-waits')}</Remark>
    </Fold>
  );
}
