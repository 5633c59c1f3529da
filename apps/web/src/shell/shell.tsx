import { DraftsContext } from '@parlour/client/internal/screens';
import { t } from '@parlour/messages';
import { Suspense, useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { Link } from '../ui/link.tsx';
import { Loading } from '../ui/loading.tsx';
import { followHistory, usePath } from './address.ts';
import { CrashGuard } from './crash-guard.tsx';
import { drafts, followOtherTabs } from './drafts.ts';
import { LanguageSwitch } from './language-switch.tsx';
import { findPage, NAME, SECTIONS, type Page, type Section } from './pages.ts';
import { ignoreSecondPresses } from './second-presses.ts';
import styles from './shell.module.css';
import { useOffline } from './use-offline.ts';
import { SectionContext } from './use-section.ts';

export function Shell({ children }: { children: ReactNode }): ReactNode {
  useOffline();
  useEffect(followHistory, []);
  useEffect(followOtherTabs, []);
  useEffect(ignoreSecondPresses, []);
  const path = usePath();
  const here = findPage(path);
  const current = SECTIONS.find(({ pages }) => here && pages.includes(here));
  const [claimed, claim] = useState<string>();
  const marked = SECTIONS.find(({ pages }) => pages[0].href === claimed) ?? current;
  return (
    <div className={styles.shell}>
      <header className={styles.header}>
        <div className={styles.bar}>
          <Link href="/" className={styles.name}>
            <span>{NAME}</span>
          </Link>
          <nav aria-label={t('web.shell.games')} className={styles.games}>
            {SECTIONS.map((section) => (
              <Link
                key={section.title}
                href={section.pages[0].href}
                aria-label={section.short && section.title}
                aria-current={section === marked && (section.pages.length > 1 || 'page')}
              >
                <span>{section.title}</span>
                {section.short && <span>{section.short}</span>}
              </Link>
            ))}
          </nav>
          <LanguageSwitch />
        </div>
        {current && current.pages.length > 1 && <PageRow section={current} here={here} />}
      </header>
      <main className={styles.main}>
        <DraftsContext value={drafts}>
          <SectionContext value={claim}>
            <CrashGuard key={path}>
              {/* An exported page cannot read its query until it runs in a browser. */}
              <Suspense fallback={<Loading />}>{children}</Suspense>
            </CrashGuard>
          </SectionContext>
        </DraftsContext>
      </main>
    </div>
  );
}

function PageRow({ section, here }: { section: Section; here: Page | undefined }): ReactNode {
  const usual = section.pages.filter(({ isRare }) => !isRare);
  const rare = section.pages.slice(usual.length);
  const more = rare.length > 0 ? t('web.shell.tab.more') : '';
  const letters = (usual.map(({ label }) => label).join('') + more).length;
  const link = (page: Page): ReactNode => (
    <Link key={page.href} href={page.href} aria-current={page === here && 'page'}>
      {page.label}
    </Link>
  );
  return (
    <nav
      aria-label={section.title}
      className={styles.pages}
      style={{ '--letters': letters } as CSSProperties}
    >
      {usual.map(link)}
      {more && (
        <>
          <button popoverTarget="more-pages">{more}</button>
          <div
            id="more-pages"
            popover="auto"
            onClick={(event) => event.currentTarget.hidePopover()}
          >
            {rare.map(link)}
          </div>
        </>
      )}
    </nav>
  );
}
