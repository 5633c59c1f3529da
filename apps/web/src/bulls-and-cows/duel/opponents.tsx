import { useRefusal } from '@parlour/client/internal/screens';
import {
  OPPONENT_NAMES,
  OPPONENTS,
  parseDuelConfig,
  rulesOf,
  type DuelConfig,
} from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import type { MouseEvent, ReactNode } from 'react';
import type { SettingsProps } from '../../play/option-fields.tsx';
import { InviteButton } from '../../rooms/duel/entrance.tsx';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Remark } from '../../ui/panel.tsx';
import { Segments } from '../../ui/segments.tsx';
import styles from './duel.module.css';

type Opponent = DuelConfig['opponent'];

const LEVELS = (Object.keys(OPPONENTS) as Opponent[]).filter((name) => name !== 'friend');

/** Who plays opposite: the computer at some level, a friend on this device, or one elsewhere. */
export function OpponentPicker({ config, onChange }: SettingsProps<DuelConfig>): ReactNode {
  const [problem, report] = useRefusal(config);
  const isFriend = config.opponent === 'friend';
  /** Without an opponent, it picks the usual level. */
  function pick(opponent?: Opponent): void {
    const picked = parseDuelConfig({ ...config, opponent });
    report(picked);
    if (picked.ok) onChange(picked.value);
  }
  // A clicked button that took the focus would be pressed again by Enter.
  const keepFocus = { onMouseDown: (event: MouseEvent) => event.preventDefault() };
  return (
    <div className={styles.opponents}>
      <div role="group" aria-label={t('web.duel.play-against')} className={styles.kinds}>
        <Button {...keepFocus} aria-pressed={!isFriend} onClick={() => isFriend && pick()}>
          {t('duel.computer')}
        </Button>
        <Button {...keepFocus} aria-pressed={isFriend} onClick={() => pick('friend')}>
          {t('web.duel.friend-here')}
        </Button>
        <InviteButton rules={rulesOf(config)}>{t('web.duel.friend-by-link')}</InviteButton>
      </div>
      {!isFriend && (
        <div {...keepFocus} className={styles.levels}>
          <Segments
            label={t('web.duel.level')}
            options={LEVELS}
            value={config.opponent}
            name={(level) => say(OPPONENT_NAMES[level])}
            onChange={pick}
          />
        </div>
      )}
      {problem ? <Notice>{problem}</Notice> : <Remark>{say(OPPONENTS[config.opponent])}.</Remark>}
    </div>
  );
}
