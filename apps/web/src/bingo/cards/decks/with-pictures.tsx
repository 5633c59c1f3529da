import { t } from '@parlour/messages';
import { picturesOf } from '@parlour/print/job';
import { use, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Notice } from '../../../ui/notice.tsx';
import { PictureSource } from '../../picture-source.ts';
import type { Order } from '../worker.ts';
import { drawPictures } from './pictures.ts';

interface WithPicturesProps {
  order: Order;
  children: (order: Order) => ReactNode;
}

/** Adds its pictures to an order, and says if any are lost. */
export function WithPictures({ order, children }: WithPicturesProps): ReactNode {
  const source = use(PictureSource);
  const [done, setDone] = useState<{ from: Order; ready: Required<Order> }>();
  const draw = useEffectEvent(() => drawPictures(order.job, source));
  useEffect(() => {
    let isWanted = true;
    void draw().then((pictures) => {
      if (isWanted) setDone({ from: order, ready: { ...order, pictures } });
    });
    return () => void (isWanted = false);
  }, [order]);

  if (done?.from !== order) return <p role="status">{t('web.cards.drawing-pictures')}</p>;
  const count = picturesOf(order.job).length - done.ready.pictures.size;
  return (
    <>
      {children(done.ready)}
      {count > 0 && <Notice>{t('web.cards.pictures-missing', { count })}</Notice>}
    </>
  );
}
