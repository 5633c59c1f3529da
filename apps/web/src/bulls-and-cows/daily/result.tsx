import {
  dailyInvitation,
  shareResult,
  type BullsView,
  type DailyConfig,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatLink } from '@parlour/engine/internal/shared';
import { useRef, useState, type ReactNode } from 'react';
import { addressOf } from '../../shell/site.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Remark } from '../../ui/panel.tsx';
import styles from './daily.module.css';

interface ResultProps {
  config: DailyConfig;
  view: BullsView;
  isKnown: boolean;
}

export function ResultButton(props: ResultProps): ReactNode {
  return (
    <DialogButton label="Share result" tone="primary" compact={false} title="Your result">
      <Result {...props} />
    </DialogButton>
  );
}

function Result({ config, view, isKnown }: ResultProps): ReactNode {
  const text = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState(
    'It shows your replies and no digit, so it spoils nothing.',
  );
  function copy(): void {
    getSelection()?.selectAllChildren(text.current!);
    // `navigator.clipboard` is missing on plain HTTP.
    setOutcome(document.execCommand('copy') ? 'Result copied.' : 'Result selected: now copy it.');
  }
  return (
    <>
      <pre ref={text} className={styles.result}>
        {`${shareResult(config, view, isKnown)}\n${addressOf(formatLink(dailyInvitation(config.date)))}`}
      </pre>
      <Button tone="primary" onClick={copy}>
        Copy result
      </Button>
      <div role="status">
        <Remark>{outcome}</Remark>
      </div>
    </>
  );
}
