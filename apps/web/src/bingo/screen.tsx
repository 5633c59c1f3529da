import {
  BINGO_OPTIONS,
  bingoGame,
  bingoInvitation,
  describeOutcome,
  formatOf,
  latestPrizes,
  nameBingo,
  parseBingoConfig,
  prizesOf,
  takesAnyCell,
  type BingoCall,
  type BingoConfig,
  type BingoView,
} from '@parlour/engine/internal/bingo';
import { useDraft, useRefusal } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { ReactNode } from 'react';
import { BadLink } from '../play/bad-link.tsx';
import { Ending, GameLayout, Heading } from '../play/layout.tsx';
import type { SettingsProps } from '../play/option-fields.tsx';
import type { Address } from '../play/query.ts';
import { SaveNotices } from '../play/save-notices.tsx';
import { ShareButton } from '../play/share.tsx';
import { useRounds, type RoundProps } from '../play/use-rounds.ts';
import { useSession } from '../play/use-session.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { FieldRow, Form } from '../ui/form.tsx';
import { Loading } from '../ui/loading.tsx';
import { Notice } from '../ui/notice.tsx';
import { Fold, KeysRemark, Panel, Remark } from '../ui/panel.tsx';
import { Progress } from '../ui/progress.tsx';
import { Balls } from './ball.tsx';
import { CallBoard } from './board.tsx';
import caller from './caller.module.css';
import { Controls } from './controls.tsx';
import { Cup } from './cup.tsx';
import { BallsField, GameFields, type GameDraft } from './game-fields.tsx';
import { RulesButton } from './help.tsx';
import { Chances, Prizes } from './prizes.tsx';
import styles from './round.module.css';
import { Ticket } from './ticket.tsx';

const ADDRESS: Address<BingoConfig> = {
  options: BINGO_OPTIONS,
  parseConfig: (input) => bingoGame.parseConfig(input),
  invite: bingoInvitation,
};

const RECENT_BALLS = 5;

export function BingoScreen(): ReactNode {
  const { wish, change, again } = useRounds(ADDRESS);
  const session = useSession(bingoGame, wish);
  if (!wish.ok) return <BadLink problem={wish.problem} />;
  if (!session) return <Loading />;
  const { id } = session.snapshot().record;
  return <Round key={id} session={session} change={change} again={again} />;
}

function Round({ session, change, again }: RoundProps<BingoConfig, BingoView>): ReactNode {
  const { record, view, over, notices } = useSnapshot(session);
  const { card, called, balls, pattern } = view;
  const outcome = over ? say(describeOutcome(view)) : '';
  const format = formatOf(view);
  const [refusal, report] = useRefusal(view);

  async function play(move: BingoCall): Promise<boolean> {
    const played = await session.play(move);
    // A press that was still queued when the last ball came is no mistake.
    if (played.ok || played.problem.code !== 'game-over') report(played);
    return played.ok;
  }

  const summary = t('web.bingo.summary', { balls, prizes: card.prizes.length });
  const heading = (
    <Heading
      title={t('screen.bingo.title')}
      summary={view.format === 'lotto75' ? t('web.bingo.estonian', { summary }) : summary}
    >
      <RulesButton format={format} prizes={prizesOf(view)} balls={balls} />
      <ShareButton
        invitation={bingoInvitation(record.config, record.seed)}
        gives={t('web.bingo.share-gives')}
      />
    </Heading>
  );
  const side = (
    <>
      <Panel>
        <div className="with-action">
          <Remark>{t('web.bingo.race-offer')}</Remark>
          <ButtonLink href="/bingo/race">{t('web.bingo.race-link')}</ButtonLink>
        </div>
      </Panel>
      <Panel title={t('web.bingo.called-so-far')}>
        <CallBoard format={format} called={called} />
        {!over && (
          <KeysRemark>
            {rich('web.bingo.space-calls', { kbd: (key) => <kbd>{key}</kbd> })}
          </KeysRemark>
        )}
      </Panel>
      <Settings config={record.config} onChange={change} />
      <Panel title={t('web.bingo.chances-at-start')}>
        <Chances config={record.config} />
      </Panel>
    </>
  );
  return (
    <GameLayout heading={heading} side={side}>
      <SaveNotices notices={notices} />
      {refusal && <Notice>{refusal}</Notice>}
      <div className={styles.round}>
        <Caller view={view} />
        <div className={styles.stage}>
          <Ticket
            format={format}
            card={card}
            label={t('web.bingo.your-ticket')}
            wanted={
              pattern === undefined || takesAnyCell(prizesOf(view)[0]!.pattern)
                ? 0
                : card.prizes[0]!.mask
            }
            fit
          />
        </div>
        <Prizes format={format} card={card} />
        <p role="status" className="spoken">
          {announceCall(view)} {outcome}
        </p>
        {over ? (
          <Ending message={outcome} won={view.hasWon} onAgain={() => again(record.config)} />
        ) : (
          <Controls calls={called.length} play={play} />
        )}
      </div>
    </GameLayout>
  );
}

/** What a player who cannot see the ticket needs to hear of the latest ball. */
function announceCall(view: BingoView): string {
  if (!view.latest) return '';
  const { name: ball, isHit } = view.latest;
  const cheers = latestPrizes(view).map(({ name }) => t('web.bingo.spoken.won', { prize: name }));
  return [isHit ? t('web.bingo.spoken.hit', { ball }) : `${ball}.`, ...cheers].join(' ');
}

function Settings({ config, onChange }: SettingsProps<BingoConfig>): ReactNode {
  const [chosen, choose] = useDraft<GameDraft | undefined>(
    'bingo/game',
    undefined,
    (stored) => parseBingoConfig(stored).ok,
  );
  const draft = chosen ?? config;
  return (
    <Fold title={t('web.bingo.settings')} value={say(nameBingo(config))}>
      <Form
        draft="bingo/settings"
        parse={({ balls }) => parseBingoConfig({ ...draft, balls })}
        onSubmit={(dealt) => {
          choose(undefined);
          onChange(dealt);
        }}
      >
        <GameFields config={draft} onChange={choose} />
        <FieldRow>
          <BallsField format={formatOf(draft)} config={config} />
          <Button type="submit">{t('web.bingo.deal')}</Button>
        </FieldRow>
      </Form>
    </Fold>
  );
}

function Caller({ view }: { view: BingoView }): ReactNode {
  const { called, balls } = view;
  const format = formatOf(view);
  const [latest, ...recent] = called.slice(-RECENT_BALLS - 1).reverse();
  return (
    <div className={caller.caller}>
      <Cup format={format} ball={latest} />
      <div className={caller.recent}>
        {latest === undefined ? (
          <p>{t('web.bingo.eyes-down')}</p>
        ) : (
          <Balls format={format} numbers={recent} label={t('web.bingo.recent-calls')} />
        )}
      </div>
      <div className={caller.count}>
        <Progress label={t('web.bingo.balls-drawn')} done={called.length} total={balls} />
        <span>{t('web.bingo.count', { called: called.length, balls })}</span>
      </div>
    </div>
  );
}
