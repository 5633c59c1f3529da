import { t } from '@parlour/messages';
import { useMemo, type ReactNode } from 'react';
import { renderSVG } from 'uqr';
import styles from './rooms.module.css';

/** Black on white in either theme, as cameras expect. It is as wide as its box. */
export function QrCode({ link }: { link: string }): ReactNode {
  const svg = useMemo(() => renderSVG(link, { border: 3 }), [link]);
  return (
    // eslint-disable-next-line @next/next/no-img-element -- It is drawn here, so there is nothing to optimise.
    <img
      className={styles.qr}
      alt={t('web.room.qr-code', { link })}
      src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
    />
  );
}
