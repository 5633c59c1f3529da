import { useSnapshot } from '@parlour/client/react';
import { ok, type Result, type Session, type Wish } from '@parlour/engine';
import {
  bullsGame,
  bullsInvitation,
  CHALLENGE_OPTIONS,
  challengeConfig,
  coachMove,
  describeRound,
  describeRules,
  nameOrigin,
  nameVariant,
  nextConfig,
  noteGlimpse,
  parseBullsConfig,
  ROUND_OPTIONS,
  type BullsConfig,
  type BullsView,
} from '@parlour/engine/internal/bulls-and-cows';
import { pickOptions } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { BadLink } from '../play/bad-link.tsx';
import { Ending } from '../play/layout.tsx';
import { OptionFields, settingsOf, type SettingsProps } from '../play/option-fields.tsx';
import { formatQuery, type Address } from '../play/query.ts';
import { Share, ShareButton } from '../play/share.tsx';
import { useRounds, type RoundProps } from '../play/use-rounds.ts';
import { platform, useSession } from '../play/use-session.ts';
import { useQuery } from '../shell/address.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, FieldRow, Form } from '../ui/form.tsx';
import { Loading } from '../ui/loading.tsx';
import { Fold, Remark } from '../ui/panel.tsx';
import { titleOf } from '../ui/title.ts';
import { Legend } from './help.tsx';
import { Round } from './round.tsx';

const ADDRESS: Address<BullsConfig> = {
  options: ROUND_OPTIONS,
  disguised: ['secret'],
  parseConfig: parseLink,
  invite: bullsInvitation,
};

/** A link is for someone else, so a secret written into one is read as the challenge it becomes. */
function parseLink(fields: unknown): Result<BullsConfig> {
  const config = parseBullsConfig(fields);
  if (!config.ok || !config.value.secret || config.value.given) return config;
  return ok(challengeConfig(config.value, config.value.secret));
}

type BullsSession = Session<BullsConfig, BullsView>;

export function BullsScreen(): ReactNode {
  const { wish, ...wishing } = useRounds(ADDRESS);
  const session = useSession(bullsGame, wish);
  useLastingCoach(session);
  useGlimpse(wish);
  if (!wish.ok) return <BadLink problem={wish.problem} />;
  if (!session) return <Loading />;
  return <Playing key={session.snapshot().record.id} session={session} {...wishing} />;
}

/** A link with the secret's digits in it counts as having seen the secret. */
function useGlimpse(wish: Result<Wish<BullsConfig>>): void {
  const isInPlainSight = useQuery().has('secret');
  const config = isInPlainSight && wish.ok ? wish.value.config : undefined;
  useEffect(() => {
    if (config?.challenge) void noteGlimpse(platform, config);
  }, [config]);
}

/** A coach that was on in one round is turned on for the next. */
function useLastingCoach(session: BullsSession | undefined): void {
  const previous = useRef<BullsSession>(undefined);
  useEffect(() => {
    if (!session) return;
    const wasOn = (previous.current?.snapshot().view.coach ?? 'off') !== 'off';
    previous.current = session;
    if (wasOn && session.snapshot().record.moves.length === 0) void session.play(coachMove(true));
  }, [session]);
}

function Playing({ session, change, again }: RoundProps<BullsConfig, BullsView>): ReactNode {
  const { record, view } = useSnapshot(session);
  const { config, seed } = record;
  const playAgain = (): void => again(nextConfig(config));
  return (
    <Round
      session={session}
      title={titleOf(say(nameOrigin(config) ?? t('screen.bulls.title')))}
      share={
        <ShareButton
          invitation={bullsInvitation(config, seed)}
          gives={view.devious ? t('web.bulls.gives.opponent') : t('web.bulls.gives.secret')}
        />
      }
      ending={
        <Ending
          message={say(describeRound(view) ?? '')}
          won={view.status === 'won'}
          onAgain={playAgain}
        />
      }
      side={
        <>
          <Legend hasCoach />
          <Settings config={config} onChange={change} />
          <Challenge config={config} />
        </>
      }
      onRetry={again}
    />
  );
}

function Settings({ config, onChange }: SettingsProps<BullsConfig>): ReactNode {
  return (
    <Fold title={t('web.bulls.settings')} value={titleOf(say(nameVariant(config)))}>
      <Form
        draft={`bulls/settings/${formatQuery(ADDRESS, nextConfig(config))}`}
        parse={(fields) => parseBullsConfig(settingsOf(ROUND_OPTIONS, fields))}
        onSubmit={onChange}
      >
        <OptionFields options={ROUND_OPTIONS} config={config} />
        <Button type="submit">{t('web.bulls.settings.play')}</Button>
      </Form>
      <Remark>{t('web.bulls.settings.unfinished')}</Remark>
    </Fold>
  );
}

function Challenge({ config }: { config: BullsConfig }): ReactNode {
  const [made, setMade] = useState<BullsConfig>();
  function make(challenge: BullsConfig): void {
    void noteGlimpse(platform, challenge);
    setMade(challenge);
  }
  return (
    <Fold title={t('web.challenge.title')}>
      <Form
        parse={({ secret }) =>
          parseBullsConfig({ ...pickOptions(CHALLENGE_OPTIONS, config), secret })
        }
        onSubmit={make}
      >
        <FieldRow>
          <Field name="secret" label={t('web.challenge.secret')} inputMode="numeric" />
          <Button type="submit">{t('web.challenge.make')}</Button>
        </FieldRow>
      </Form>
      <Remark>{t('web.challenge.rules', { rules: describeRules(config) })}</Remark>
      {made && (
        <Dialog title={t('web.challenge.made')} onClose={() => setMade(undefined)}>
          <Share invitation={bullsInvitation(made, '')} gives={t('web.challenge.gives')} />
          <Remark>{t('web.challenge.disguise')}</Remark>
        </Dialog>
      )}
    </Fold>
  );
}
