import { isLoopback } from '@parlour/client/internal/rooms';
import { useDraft } from '@parlour/client/internal/screens';
import { fieldsOf } from '@parlour/engine';
import { say, t, type Words } from '@parlour/messages';
import { parseUrl } from '@parlour/print/parse-job';
import { useEffect, useState, type ReactNode } from 'react';
import { BASE, IS_STATIC_HOST } from '../../shell/site.ts';
import { Field } from '../../ui/form.tsx';
import { Fold, Remark } from '../../ui/panel.tsx';

interface QrAddress {
  /** As typed. If it is empty, the cards get no code. */
  readonly url: string;
  readonly setUrl: (url: string) => void;
  /** Whether this Parlour knows of no address but its own machine's. */
  readonly isAlone: boolean;
}

/** The address for cards' QR codes: the one typed, or else that at which other devices reach this Parlour. */
export function useQrAddress(draft: string): QrAddress {
  const [reached, setReached] = useState(location.origin + BASE);
  const [typed, setUrl] = useDraft<string | null>(draft, null, (kept) => typeof kept === 'string');
  useEffect(() => {
    if (IS_STATIC_HOST || !navigator.onLine) return;
    fetch('/api/health')
      .then(async (reply) => fieldsOf(await reply.json()))
      .then(({ origin }) => typeof origin === 'string' && setReached(origin))
      // With its server away, the page's own address is the best that is known.
      .catch(() => undefined);
  }, []);
  const isAlone = isLoopback(reached);
  return { url: typed ?? (isAlone ? '' : reached), setUrl, isAlone };
}

export function QrAddressField(props: QrAddress & { warning: Words | undefined }): ReactNode {
  const { url, setUrl, isAlone, warning } = props;
  const read = parseUrl(url);
  const isUnreachable = url.trim() ? read.ok && isLoopback(read.value!) : isAlone;
  const shown = url.trim().replace(/^https?:\/\//, '') || t('screen.print.no-code');
  return (
    <>
      <Fold title={t('screen.print.code')} value={shown}>
        <Field
          label={t('web.cards.field.address')}
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          value={url}
          onChange={({ target }) => setUrl(target.value)}
        />
        <Remark>{t('screen.print.about-code')}</Remark>
      </Fold>
      {isUnreachable && <Remark>{t('web.cards.alone')}</Remark>}
      {warning && <Remark>{say(warning)}</Remark>}
    </>
  );
}
