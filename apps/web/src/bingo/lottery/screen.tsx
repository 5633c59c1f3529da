import { useDraft } from '@parlour/client/internal/screens';
import {
  FIRST_JACKPOT_LIMIT,
  formatOf,
  LOTTERY_OPTIONS,
  lotteryInvitation,
  lotteryPrizes,
  MAX_TICKETS,
  nameLottery,
  parseLotteryConfig,
  prizesOf,
  USUAL_LOTTERY,
  type LotteryConfig,
  type LotteryResult,
} from '@parlour/engine/internal/bingo';
import { pickOptions } from '@parlour/engine/internal/shared';
import { fieldsOf, type Wish } from '@parlour/engine';
import { formatNumber, say, t } from '@parlour/messages';
import { freshSeed } from '@parlour/rng/seed';
import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { WideLayout } from '../../play/layout.tsx';
import type { SettingsProps } from '../../play/option-fields.tsx';
import { formatQuery, parseQuery, type Address } from '../../play/query.ts';
import { ShareButton } from '../../play/share.tsx';
import { useRounds } from '../../play/use-rounds.ts';
import { replaceQuery } from '../../shell/address.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Choice, Field, FieldRow, Form } from '../../ui/form.tsx';
import { useJob } from '../../ui/job/use-job.ts';
import { Loading } from '../../ui/loading.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Fold, Panel, Remark } from '../../ui/panel.tsx';
import { Progress } from '../../ui/progress.tsx';
import { BallsField, GameFields } from '../game-fields.tsx';
import { RulesButton } from '../help.tsx';
import { PatternField } from '../patterns/field.tsx';
import { describeTally } from '../tally.tsx';
import styles from './screen.module.css';
import { Winners } from './winners.tsx';
import type { LotteryInput } from './worker.ts';

const ADDRESS: Address<LotteryConfig> = {
  options: LOTTERY_OPTIONS,
  parseConfig: parseLotteryConfig,
  invite: lotteryInvitation,
};

const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

const DRAWS = [
  { kind: 'count', label: t('web.lottery.draw.count') },
  { kind: 'until', label: t('web.lottery.draw.until') },
  {
    kind: 'preset',
    label: t('lottery.name.bingo-loto'),
    detail: t('web.lottery.draw.preset-detail'),
  },
] as const;

export function LotteryScreen(): ReactNode {
  const { wish, change, again } = useRounds(ADDRESS);
  const input = useMemo(() => {
    if (!wish.ok || wish.value.seed === undefined) return undefined;
    return { config: wish.value.config ?? USUAL_LOTTERY, seed: wish.value.seed };
  }, [wish]);

  const [last, keep] = useDraft('lottery', '', (kept) => parseQuery(ADDRESS, String(kept)).ok);
  const queryFor = useEffectEvent(({ config, fresh }: Wish<LotteryConfig>) =>
    last && !config && !fresh ? last : formatQuery(ADDRESS, config ?? USUAL_LOTTERY, freshSeed()),
  );

  // A lottery is kept as its address, so the seed goes there before a ball is drawn.
  useEffect(() => {
    if (wish.ok && wish.value.seed === undefined) replaceQuery(queryFor(wish.value));
  }, [wish]);

  if (!wish.ok) return <BadLink problem={wish.problem} />;
  if (!input) return <Loading />;
  return <Draw input={input} onChange={change} onAgain={again} onDrawn={keep} />;
}

interface DrawProps {
  input: LotteryInput;
  onChange: (config: LotteryConfig) => void;
  onAgain: (config: LotteryConfig) => void;
  onDrawn: (query: string) => void;
}

function Draw({ input, onChange, onAgain, onDrawn }: DrawProps): ReactNode {
  const { config, seed } = input;
  const [job, cancel] = useJob<LotteryInput, number, LotteryResult>(spawn, input);
  const { status, progress = 0 } = job;
  const [result] = job.outcomes;
  const stopped = status === 'cancelled';
  const prizes = lotteryPrizes(config, result?.drawn ?? []);
  const settings = formatQuery(ADDRESS, config);
  const announce = useEffectEvent(() => onDrawn(formatQuery(ADDRESS, config, seed)));
  useEffect(() => void (result && announce()), [result]);

  /** Keeps the seed unless these settings were just played, so more tickets can join a draw. */
  function draw(wanted: LotteryConfig): void {
    (result && formatQuery(ADDRESS, wanted) === settings ? onAgain : onChange)(wanted);
  }

  const tools = (
    <>
      <RulesButton
        format={formatOf(config)}
        prizes={prizes}
        balls={config.until === undefined ? config.balls : undefined}
      />
      <ShareButton
        invitation={lotteryInvitation(config, seed)}
        gives={t('web.lottery.share-gives')}
      />
    </>
  );
  const pending =
    status === 'failed' ? (
      <Notice>{t('web.lottery.failed')}</Notice>
    ) : (
      <Panel title={stopped ? t('screen.lottery.cancelled') : t('screen.lottery.checking')}>
        <Progress label={t('web.lottery.checked')} done={progress} total={config.tickets} />
        <p className={styles.count}>
          {t('web.lottery.progress', { done: progress, total: config.tickets })}
        </p>
        {stopped ? (
          <Remark>{t('web.lottery.start-again')}</Remark>
        ) : (
          <ButtonRow>
            <Button onClick={cancel}>{t('web.lottery.cancel')}</Button>
          </ButtonRow>
        )}
      </Panel>
    );
  return (
    <WideLayout title={t('screen.lottery.title')} summary={t('web.lottery.summary')} tools={tools}>
      <div className={`stack ${styles.lottery}`}>
        <Settings key={settings} config={config} onChange={draw} />
        {result ? <Winners config={config} seed={seed} result={result} /> : pending}
      </div>
      <p role="status" className="spoken">
        {result ? describeTally(prizes, result.winners) : stopped && t('web.lottery.stopped')}
      </p>
    </WideLayout>
  );
}

interface Choices {
  readonly kind: (typeof DRAWS)[number]['kind'];
  readonly draft: Pick<LotteryConfig, 'format' | 'pattern' | 'until'>;
}

function areChoices(stored: unknown): boolean {
  const { kind, draft } = fieldsOf(stored);
  const isGame = 'format' in fieldsOf(draft) && parseLotteryConfig(draft).ok;
  return isGame && DRAWS.some((draw) => draw.kind === kind);
}

function Settings({ config, onChange }: SettingsProps<LotteryConfig>): ReactNode {
  const played: Choices = {
    kind: config.preset ? 'preset' : config.until === undefined ? 'count' : 'until',
    draft: { format: config.format, pattern: config.pattern, until: config.until },
  };
  const [choices, choose] = useDraft<Choices | undefined>('lottery/game', undefined, areChoices);
  const { kind, draft } = choices ?? played;
  const format = formatOf(draft);
  const until = draft.until ?? prizesOf(draft).at(-1)!.pattern.id;
  const chosen = {
    count: { ...draft, until: undefined },
    until: { ...draft, until },
    preset: { preset: 'bingo-loto' },
  }[kind];
  return (
    <Form
      draft="lottery/settings"
      parse={(fields) => parseLotteryConfig({ ...chosen, ...pickOptions(LOTTERY_OPTIONS, fields) })}
      onSubmit={(wanted) => {
        choose(undefined);
        onChange(wanted);
      }}
    >
      <FieldRow>
        <Field
          name="tickets"
          label={t('web.lottery.tickets', { most: MAX_TICKETS })}
          inputMode="numeric"
          defaultValue={formatNumber(config.tickets)}
        />
        <Button type="submit" tone="primary">
          {t('web.lottery.submit')}
        </Button>
      </FieldRow>
      <Fold title={t('web.bingo.settings')} value={say(nameLottery(config))}>
        <fieldset aria-label={t('web.lottery.kind-of-draw')}>
          {DRAWS.map(({ kind: value, ...words }) => (
            <Choice
              key={value}
              type="radio"
              name="draw"
              {...words}
              checked={value === kind}
              onChange={() => choose({ kind: value, draft })}
            />
          ))}
        </fieldset>
        {kind === 'preset' ? (
          <Field
            name="jackpotLimit"
            label={t('web.lottery.jackpot-limit')}
            inputMode="numeric"
            defaultValue={config.jackpotLimit ?? FIRST_JACKPOT_LIMIT}
          />
        ) : (
          <GameFields config={draft} onChange={(game) => choose({ kind, draft: game })} />
        )}
        {kind === 'until' && (
          <PatternField
            label={t('web.lottery.stop-at')}
            format={format}
            value={until}
            onChange={(id) => choose({ kind, draft: { ...draft, until: id } })}
          />
        )}
        {kind === 'count' && <BallsField format={format} config={config} />}
        <Button type="submit">{t('web.lottery.submit-settings')}</Button>
      </Fold>
    </Form>
  );
}
