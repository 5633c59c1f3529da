import { currentLanguage, t } from '@parlour/messages';
import { LANGUAGES } from '@parlour/messages/languages';
import { useId, useState, type ReactNode } from 'react';
import { rememberLanguage, reopenIn } from './language.ts';
import styles from './language-switch.module.css';
import { folderOf, HOME, pathOf } from './site.ts';

const OFFERED = process.env.SITE_LANGUAGES!.split(',') as (keyof typeof LANGUAGES)[];

const PATIENCE_MS = 5000;

/** A hall's projector is `alone`: its choice leaves the host's other windows as they are. */
export function LanguageSwitch({ alone }: { alone?: boolean }): ReactNode {
  const id = useId();
  const [isRefused, setRefused] = useState(false);
  const current = currentLanguage();

  async function choose(language: string): Promise<void> {
    const isOther = language !== current;
    if (isOther && !(await canOpen(language))) return setRefused(true);
    rememberLanguage(language, alone ? 'hall' : 'browser');
    if (isOther) reopenIn(language, HOME);
    else document.getElementById(id)!.hidePopover();
  }

  return (
    // A click on the projector would ask for the full screen.
    <div className={styles.switch} onClick={(event) => event.stopPropagation()}>
      <button popoverTarget={id} onClick={() => setRefused(false)}>
        <span className="spoken">{t('web.shell.language')} </span>
        {current}
      </button>
      <div id={id} popover="auto">
        {OFFERED.map((language) => (
          <button
            key={language}
            lang={language}
            aria-current={language === current}
            onClick={() => void choose(language)}
          >
            {LANGUAGES[language].name}
          </button>
        ))}
        {isRefused && <p role="alert">{t('web.shell.language-out-of-reach')}</p>}
      </div>
    </div>
  );
}

/** Whether a language is stored or its server answers. If not, leaving would end on an error page. */
function canOpen(language: string): Promise<boolean> {
  return fetch(pathOf(folderOf(language) || '/'), {
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).then(
    ({ ok }) => ok,
    () => false,
  );
}
