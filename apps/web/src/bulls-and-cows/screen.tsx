import { sayIn, useColours } from '@parlour/client/internal/bulls-and-cows';
import { useSnapshot } from '@parlour/client/react';
import { fieldsOf, ok, type Result, type Session, type Wish } from '@parlour/engine';
import {
  bullsGame,
  bullsInvitation,
  challengeConfig,
  coachMove,
  describeRound,
  nameOrigin,
  nameVariant,
  nextConfig,
  noteGlimpse,
  parseBullsConfig,
  ROUND_OPTIONS,
  RULE_SETS,
  ruleSetName,
  type BullsConfig,
  type BullsView,
} from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import { useEffect, useRef, type ReactNode } from 'react';
import { BadLink } from '../play/bad-link.tsx';
import { Ending } from '../play/layout.tsx';
import { OptionFields, settingsOf, type SettingsProps } from '../play/option-fields.tsx';
import { formatQuery, type Address } from '../play/query.ts';
import { ShareButton } from '../play/share.tsx';
import { useRounds, type RoundProps } from '../play/use-rounds.ts';
import { platform, useSession, type Door } from '../play/use-session.ts';
import { usePath, useQuery } from '../shell/address.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Loading } from '../ui/loading.tsx';
import { Fold, Remark } from '../ui/panel.tsx';
import { titleOf } from '../ui/title.ts';
import { Challenge } from './challenge.tsx';
import { Legend } from './help.tsx';
import { Round } from './round.tsx';
import { RulePicker } from './rule-picker.tsx';
import { useWordList, withWords } from './word-list.ts';

const ADDRESS: Address<BullsConfig> = {
  options: ROUND_OPTIONS,
  disguised: ['secret'],
  parseConfig: parseLink,
  invite: bullsInvitation,
};

/** Here a length alone, or no rules at all, means words. */
const WORDS_ADDRESS: Address<BullsConfig> = {
  ...ADDRESS,
  parseConfig: (fields) =>
    parseLink(
      'rules' in fieldsOf(fields) ? fields : { words: RULE_SETS.words.words, ...fieldsOf(fields) },
    ),
};

const CODES: Door<BullsConfig> = {
  name: bullsGame.id,
  holds: ({ words }) => !words,
  usual: RULE_SETS.classic,
};

const WORDS: Door<BullsConfig> = {
  name: 'bulls-words',
  holds: ({ words }) => !!words,
  usual: RULE_SETS.words,
};

/** A link is for someone else, so a secret written into one is read as the challenge it becomes. */
function parseLink(fields: unknown): Result<BullsConfig> {
  const config = parseBullsConfig(fields);
  if (!config.ok || !config.value.secret || config.value.given) return config;
  return ok(challengeConfig(config.value, config.value.secret));
}

type BullsSession = Session<BullsConfig, BullsView>;

export function BullsScreen(): ReactNode {
  useWordList(useQuery().toString());
  return <Rounds address={ADDRESS} door={CODES} />;
}

export function WordsScreen(): ReactNode {
  // The query first, since that keeps the list out of the exported page.
  useWordList([useQuery(), RULE_SETS.words]);
  return <Rounds address={WORDS_ADDRESS} door={WORDS} />;
}

interface RoundsProps {
  address: Address<BullsConfig>;
  /** For an address that names no rules. */
  door: Door<BullsConfig>;
}

function Rounds({ address, door }: RoundsProps): ReactNode {
  const { wish, ...wishing } = useRounds(address);
  const asked = wish.ok ? wish.value.config : undefined;
  const session = useSession(bullsGame, wish, !asked ? door : asked.words ? WORDS : CODES);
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
  const { record, view, over } = useSnapshot(session);
  const { config, seed } = record;
  const playAgain = (): void => again(nextConfig(config));
  const [colours] = useColours(config);
  const title = config.words
    ? t('web.page.words')
    : colours
      ? t('screen.colours.colours')
      : t('screen.bulls.title');
  const name = ruleSetName(config);
  const picker = (
    <RulePicker
      names={config.words ? ['words', 'words5'] : ['classic', 'pegs']}
      rules={config}
      onChange={(other) => change({ ...nextConfig(config), ...RULE_SETS[other] })}
    />
  );
  const isFresh = view.clues.length === 0 && !over && !nameOrigin(config);
  return (
    <Round
      session={session}
      title={titleOf(say(nameOrigin(config) ?? title))}
      notice={isFresh && picker}
      share={
        <ShareButton
          invitation={bullsInvitation(config, seed)}
          gives={view.devious ? t('web.bulls.gives.opponent') : t('web.bulls.gives.secret')}
        />
      }
      ending={
        <Ending
          message={sayIn(colours, describeRound(view) ?? '')}
          won={view.status === 'won'}
          onAgain={playAgain}
        />
      }
      side={
        <>
          {!isFresh && picker}
          {config.words && (
            <ButtonLink href={`/bulls/daily?rules=${name}`}>{t('web.words.daily')}</ButtonLink>
          )}
          <Legend rules={view.rules} hasCoach />
          <Settings config={config} onChange={change} />
          <Challenge config={config} />
        </>
      }
      onRetry={again}
    />
  );
}

function Settings({ config, onChange }: SettingsProps<BullsConfig>): ReactNode {
  // The page for words has its own choice of length, and no other rules.
  const { hard, devious, guesses } = ROUND_OPTIONS;
  const isFixed = usePath() === '/bulls/words' && !!config.words;
  const options = isFixed ? { hard, devious, guesses } : ROUND_OPTIONS;
  const fixed = isFixed && { rules: ruleSetName(config) };
  return (
    <Fold title={t('web.bulls.settings')} value={titleOf(say(nameVariant(config)))}>
      <Form
        draft={`bulls/settings/${formatQuery(ADDRESS, nextConfig(config))}`}
        parse={withWords((fields) =>
          parseBullsConfig({ ...fixed, ...settingsOf(options, fields) }),
        )}
        onSubmit={onChange}
      >
        <OptionFields options={options} config={config} />
        <Button type="submit">{t('web.bulls.settings.play')}</Button>
      </Form>
      <Remark>{t('web.bulls.settings.unfinished')}</Remark>
    </Fold>
  );
}
