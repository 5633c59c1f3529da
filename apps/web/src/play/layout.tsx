import { t } from '@parlour/messages';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import styles from './layout.module.css';

interface HeadingProps {
  title: string;
  summary: string;
  children?: ReactNode;
}

export function Heading({ title, summary, children }: HeadingProps): ReactNode {
  return (
    <div className={styles.heading}>
      <h1>{title}</h1>
      <p className="remark">{summary}</p>
      <div className={styles.tools}>{children}</div>
    </div>
  );
}

interface GameLayoutProps {
  heading: ReactNode;
  /** Beside the game on a laptop, and below it on a phone. */
  side: ReactNode;
  /** Under the game on a phone. A laptop has them over `side`, and gives the game its height. */
  controls?: ReactNode;
  children: ReactNode;
}

export function GameLayout({ heading, side, controls, children }: GameLayoutProps): ReactNode {
  return (
    <div className={styles.layout} data-split={controls ? true : undefined}>
      {heading}
      <div className={styles.game}>
        {controls ? (
          <>
            <div className={styles.stage}>{children}</div>
            <div className={styles.controls}>{controls}</div>
          </>
        ) : (
          children
        )}
      </div>
      <div className={styles.side}>{side}</div>
    </div>
  );
}

interface WideLayoutProps extends HeadingProps {
  /** The buttons beside the title. */
  tools?: ReactNode;
}

export function WideLayout({ tools, children, ...words }: WideLayoutProps): ReactNode {
  return (
    <>
      <Heading {...words}>{tools}</Heading>
      <div className="stack">{children}</div>
    </>
  );
}

interface EndingProps {
  message: string;
  won: boolean;
  onAgain?: () => void;
  /** A button for a game that cannot be played again. */
  children?: ReactNode;
}

/** How a game ended, and the offer of another. It takes the focus from the controls it replaces. */
export function Ending({ message, won, onAgain, children }: EndingProps): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  // Not the button: one press too many on "Next ball" would sweep the result away.
  useEffect(() => panel.current?.focus(), []);
  return (
    <div ref={panel} tabIndex={-1} className={styles.ending} data-won={won || undefined}>
      <h2>{message}</h2>
      {onAgain && (
        <Button tone="primary" onClick={onAgain}>
          {t('web.play.again')}
        </Button>
      )}
      {children}
    </div>
  );
}
