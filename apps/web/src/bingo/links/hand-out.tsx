import { isLoopback } from '@parlour/client/internal/rooms';
import { useDraft } from '@parlour/client/internal/screens';
import { all, type Result } from '@parlour/engine';
import {
  checkedCardLink,
  checkLinkable,
  countSerials,
  describeTwins,
  formatOf,
  formatSerials,
  parseSerials,
  withoutSerials,
  type Formatted,
  type Serials,
} from '@parlour/engine/internal/bingo';
import type { Failure } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { parseUrl } from '@parlour/print/parse-job';
import type { Seed } from '@parlour/rng/seed';
import { useRef, useState, type ReactNode } from 'react';
import { BASE, pathOf } from '../../shell/site.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Field, Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Remark } from '../../ui/panel.tsx';
import { useQrAddress } from '../cards/qr-address.tsx';
import { checkListLength, LinkList } from './link-list.tsx';
import { OneByOne } from './one-by-one.tsx';
import { useHandingOut } from './use-handing-out.ts';

interface HandOutProps {
  game: Formatted;
  series: Seed;
  /** The cards that are offered until others are typed. */
  usual: Serials;
  /** Refuses serials that may not be handed out here. */
  check?: (serials: Serials) => Failure | undefined;
  /** Hears of every card that is out, whenever one more is. */
  onHanded?: (handed: Serials) => void;
  /** Why the cards that are out cannot win, if they cannot. */
  problem?: string | undefined;
}

interface Order {
  readonly serials: Serials;
  readonly address: string;
}

/** Gives the host each card's link: one at a time with its QR code, or all as a list. */
export function HandOut({
  game,
  series,
  usual,
  check,
  onHanded,
  problem,
}: HandOutProps): ReactNode {
  const [typed, setTyped] = useDraft<string | null>(
    `links/${series}/serials`,
    null,
    (kept) => typeof kept === 'string',
  );
  const { url, setUrl } = useQrAddress('links/url');
  const handing = useHandingOut(`links/${series}/${game.format}`, onHanded);
  const [open, setOpen] = useState<Order & { first?: number }>();
  const isList = useRef(false);

  const unlinkable = game.deck && checkLinkable(game.deck);
  if (unlinkable) return <Notice>{say(unlinkable.problem)}</Notice>;

  const own = location.origin + BASE;
  const serials = typed ?? formatSerials(usual);
  const asked = all({ serials: parseSerials(serials), address: parseUrl(url.trim() || own) });
  const twins = asked.ok && describeTwins(formatOf(game), asked.value.serials.at(-1)![1]);
  const notices = (
    <>
      {problem && <Notice>{t('web.night.print.not-in-play', { cause: problem })}</Notice>}
      {asked.ok && isLoopback(asked.value.address!) && <Remark>{t('web.links.alone')}</Remark>}
    </>
  );

  function parse(): Result<Order> {
    if (!asked.ok) return asked;
    const { serials } = asked.value;
    const refusal = check?.(serials) ?? (isList.current ? checkListLength(serials) : undefined);
    return refusal ?? (asked as Result<Order>);
  }

  function start(order: Order): void {
    if (isList.current) return setOpen(order);
    const first = (withoutSerials(order.serials, handing.handed)[0] ?? order.serials[0]!)[0];
    handing.add([[first, first]]);
    setOpen({ ...order, first });
  }

  const dialog = open && {
    serials: open.serials,
    handing,
    linkOf: (serial: number) =>
      pathOf(
        checkedCardLink('', { format: game.format, deck: game.deck, series, serial }),
        open.address,
      ),
    onClose: () => setOpen(undefined),
    children: notices,
  };
  const { handed } = handing;
  return (
    <>
      <p>{t('web.links.about')}</p>
      <Form parse={parse} onSubmit={start}>
        <Field
          label={t('web.links.serials')}
          value={serials}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Field
          label={t('web.links.address')}
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          placeholder={own}
          value={url}
          onChange={({ target }) => setUrl(target.value)}
        />
        {twins && <Remark>{say(twins)}</Remark>}
        {!open && notices}
        <ButtonRow>
          <Button type="submit" tone="primary" onClick={() => (isList.current = false)}>
            {t('web.links.one-by-one')}
          </Button>
          <Button type="submit" onClick={() => (isList.current = true)}>
            {t('web.links.as-list')}
          </Button>
        </ButtonRow>
      </Form>
      <p role="status">
        {t('web.links.handed', { count: countSerials(handed), serials: formatSerials(handed) })}
      </p>
      <Remark>{t('web.links.and-paper')}</Remark>
      {dialog &&
        (open.first ? <OneByOne {...dialog} first={open.first} /> : <LinkList {...dialog} />)}
    </>
  );
}
