import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import styles from './layout.module.css';

interface HeadingProps {
  title: string;
  summary: string;
  /** The toolbar's buttons. */
  children: ReactNode;
}

/** A page's title, a line about it, and its toolbar. */
export function Heading({ title, summary, children }: HeadingProps): ReactNode {
  return (
    <div className={styles.heading}>
      <h1>{title}</h1>
      <p>{summary}</p>
      <div className={styles.tools}>{children}</div>
    </div>
  );
}

interface GameLayoutProps {
  heading: ReactNode;
  /** Beside the game on a laptop, and below it on a phone. */
  side: ReactNode;
  children: ReactNode;
}

/** A game that fills the first screen, with everything that can wait to one side. */
export function GameLayout({ heading, side, children }: GameLayoutProps): ReactNode {
  return (
    <div className={styles.layout}>
      {heading}
      <div className={styles.game}>{children}</div>
      <div className={styles.side}>{side}</div>
    </div>
  );
}

/** A page of results, as wide as the window allows. */
export function WideLayout({ heading, children }: Omit<GameLayoutProps, 'side'>): ReactNode {
  return (
    <>
      {heading}
      <div className={styles.wide}>{children}</div>
    </>
  );
}

interface EndingProps {
  message: string;
  won: boolean;
  onAgain: () => void;
}

/** How a game ended, and the offer of another. It takes the focus from the controls it replaces. */
export function Ending({ message, won, onAgain }: EndingProps): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  // Not the button: one press too many on "Next ball" would sweep the result away.
  useEffect(() => panel.current?.focus(), []);
  return (
    <div ref={panel} tabIndex={-1} className={styles.ending} data-won={won || undefined}>
      <h2>{message}</h2>
      <Button tone="primary" onClick={onAgain}>
        Play again
      </Button>
    </div>
  );
}
