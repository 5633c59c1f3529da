import type { ReactNode } from 'react';
import { ButtonRow } from './button.tsx';
import styles from './dead-end.module.css';
import { Notice } from './notice.tsx';
import { Tiles } from './tiles.tsx';

interface DeadEndProps {
  /** A few characters for the picture. */
  tiles: string;
  title: string;
  cause?: string;
  /** Something that the reader still needs, to be seen at a glance. */
  figure?: string;
  advice: string;
  children: ReactNode;
}

export function DeadEnd({
  tiles,
  title,
  cause,
  figure,
  advice,
  children,
}: DeadEndProps): ReactNode {
  return (
    <div className={styles.deadEnd}>
      <Tiles text={tiles} turning />
      <h1>{title}</h1>
      {cause && <Notice>{cause}</Notice>}
      {figure && <strong className={styles.figure}>{figure}</strong>}
      <p>{advice}</p>
      <ButtonRow>{children}</ButtonRow>
    </div>
  );
}
