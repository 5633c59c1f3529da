import type { ReactNode } from 'react';
import { Tiles } from '../ui/tiles.tsx';
import styles from './rooms.module.css';

interface WelcomeProps {
  /** A few characters for the picture. */
  tiles: string;
  title: string;
  summary: string;
  children: ReactNode;
}

export function Welcome({ tiles, title, summary, children }: WelcomeProps): ReactNode {
  return (
    <div className={styles.welcome}>
      <div className="centred tight">
        <Tiles text={tiles} turning />
        <h1>{title}</h1>
        <p>{summary}</p>
      </div>
      {children}
    </div>
  );
}
