import {
  dailyInvitation,
  shareResult,
  type BullsView,
  type DailyConfig,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatLink } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { useRef, useState, type ReactNode } from 'react';
import { addressOf } from '../../shell/site.ts';
import { Button } from '../../ui/button.tsx';
import { Remark } from '../../ui/panel.tsx';
import styles from './daily.module.css';

interface SharedResultProps {
  config: DailyConfig;
  view: BullsView;
  isKnown: boolean;
}

export function SharedResult({ config, view, isKnown }: SharedResultProps): ReactNode {
  const text = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState(t('web.daily.no-spoiler'));
  function copy(): void {
    getSelection()?.selectAllChildren(text.current!);
    // `navigator.clipboard` is missing on plain HTTP.
    setOutcome(document.execCommand('copy') ? t('web.daily.copied') : t('web.daily.selected'));
  }
  return (
    <>
      <pre ref={text} className={styles.result}>
        {`${say(shareResult(config, view, isKnown))}\n${addressOf(formatLink(dailyInvitation(config.date, view.rules)))}`}
      </pre>
      <Button tone="primary" onClick={copy}>
        {t('web.daily.copy')}
      </Button>
      <div role="status">
        <Remark>{outcome}</Remark>
      </div>
    </>
  );
}
