import type { Item } from '@parlour/engine/internal/bingo';
import { currentLanguage, t } from '@parlour/messages';
import { useEffect, useState, type ReactNode } from 'react';
import { BASE } from '../../shell/site.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Field } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Remark } from '../../ui/panel.tsx';
import { titleOf } from '../../ui/title.ts';
import styles from './picture-picker.module.css';
import { findPictures, type PictureGroup } from './picture-set.ts';

interface PicturePickerProps {
  /** The deck's pictures and songs. */
  media: readonly Item[];
  /** Puts a picture in the deck, or takes it out. */
  onToggle: (item: Item) => void;
}

/** The bundled pictures, to search and tick. */
export function PicturePicker({ media, onToggle }: PicturePickerProps): ReactNode {
  const [groups, setGroups] = useState<PictureGroup[] | 'failed'>();
  const [typed, setTyped] = useState('');
  useEffect(() => {
    fetch(`${BASE}/pictures/${currentLanguage()}.json`)
      .then((reply) => reply.json() as Promise<PictureGroup[]>)
      .then(setGroups, () => setGroups('failed'));
  }, []);
  const found = Array.isArray(groups) ? findPictures(groups, typed) : undefined;
  const chosen = new Set(media.flatMap(({ picture }) => picture ?? []));
  return (
    <>
      <Field
        type="search"
        label={t('web.decks.search-pictures')}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className={styles.groups}>
        {groups === 'failed' && <Notice>{t('web.decks.no-pictures')}</Notice>}
        <div role="status">{found?.length === 0 && <p>{t('web.decks.no-picture-found')}</p>}</div>
        {found?.map(({ title, pictures }) => (
          <fieldset key={title} translate="no">
            <legend>{titleOf(title)}</legend>
            {pictures.map(({ name, label }) => (
              <label key={name}>
                <input
                  type="checkbox"
                  checked={chosen.has(`set/${name}`)}
                  onChange={() => onToggle({ face: label, picture: `set/${name}` })}
                />
                {/* eslint-disable-next-line @next/next/no-img-element -- A static site has no server to resize it. */}
                <img src={`${BASE}/pictures/${name}.svg`} alt="" loading="lazy" />
                {label}
              </label>
            ))}
          </fieldset>
        ))}
        <Remark>{t('web.decks.pictures-credit')}</Remark>
      </div>
      <form method="dialog">
        <ButtonRow>
          <Button type="submit" tone="primary">
            {t('web.decks.pictures-done', { count: chosen.size })}
          </Button>
        </ButtonRow>
      </form>
    </>
  );
}
