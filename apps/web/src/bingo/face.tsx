import type { Item } from '@parlour/engine/internal/bingo';
import type { ReactNode } from 'react';
import styles from './faces/face.module.css';
import { FittedText } from './faces/fitted-text.tsx';
import { usePicture } from './faces/use-picture.ts';

interface FaceProps {
  item: Pick<Item, 'face' | 'picture'>;
  /** Writes a picture's name under it. */
  named?: boolean | undefined;
}

/**
 * What a card shows of an item: its picture, or else its text. It fills its positioned parent, less
 * `--face-margin`. A phrase is at most `--face-size` tall, and shrinks until it fits. A browser
 * must not translate it, or it would no longer be what is called.
 */
export function Face({ item: { face, picture }, named }: FaceProps): ReactNode {
  const { address, isMissing, onError } = usePicture(picture);
  if (isMissing) {
    return (
      <span translate="no" className={styles.face}>
        <FittedText text={face} />
      </span>
    );
  }
  return (
    <span translate="no" className={styles.face} data-picture>
      {/* eslint-disable-next-line @next/next/no-img-element -- A static site has no server to resize it. */}
      <img src={address} alt={named ? '' : face} draggable={false} onError={onError} />
      {named && <FittedText text={face} />}
    </span>
  );
}
