import { t } from '@parlour/messages';
import { layOutWhole } from '@parlour/print/decks/layout';
import type { Job } from '@parlour/print/job';
import type { Picture } from '@parlour/print/shapes';
import { use, useMemo, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { usePicture } from '../../faces/use-picture.ts';
import { measure } from '../lettering.ts';
import { Pile } from '../pile.tsx';
import { loadWordsFont } from './words-font.ts';

/** The preview of a job with decks, which turns to the first page of the caller's sheet. */
export function DeckPile({ job }: { job: Job }): ReactNode {
  use(loadWordsFont());
  const [wantsSheet, setWantsSheet] = useState(false);
  const showsSheet = wantsSheet && job.callerSheet;
  const { layout, other } = useMemo(() => {
    const whole = layOutWhole(job, measure, { hasPictures: true, piles: 1 });
    const [shapes] = showsSheet ? whole.appendix : [];
    return {
      layout: { ...whole, sheets: [...whole.sheets] },
      other: shapes && { label: t('screen.print.sheet.name'), shapes },
    };
  }, [job, showsSheet]);
  return (
    <Pile
      job={job}
      layout={layout}
      other={other}
      drawPicture={(picture, instead, key) => <Drawn key={key} {...picture} name={instead} />}
    >
      {job.callerSheet && (
        <Button tone="quiet" data-repeats onClick={() => setWantsSheet(!wantsSheet)}>
          {showsSheet ? t('web.cards.show-cards') : t('web.cards.show-sheet')}
        </Button>
      )}
    </Pile>
  );
}

function Drawn({ id, x, y, width, height, name }: Picture & { name: ReactNode }): ReactNode {
  const { address, isMissing, onError } = usePicture(id);
  return isMissing ? name : <image href={address} {...{ x, y, width, height, onError }} />;
}
