import { DraftsContext } from '@parlour/client/internal/screens';
import { t } from '@parlour/messages';
import { Suspense, useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { Link } from '../ui/link.tsx';
import { Loading } from '../ui/loading.tsx';
import { followHistory, usePath } from './address.ts';
import { CrashGuard } from './crash-guard.tsx';
import { drafts, followOtherTabs } from './drafts.ts';
import { LanguageSwitch } from './language-switch.tsx';
import { findPage, NAME, SECTIONS } from './pages.ts';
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
                aria-current={section === marked && (section.pages.length > 1 || 'page')}
              >
                {section.title}
              </Link>
            ))}
          </nav>
          <LanguageSwitch />
        </div>
        {current && current.pages.length > 1 && (
          <nav
            aria-label={current.title}
            className={styles.pages}
            style={
              {
                '--letters': current.pages.map(({ label }) => label).join('').length,
              } as CSSProperties
            }
          >
            {current.pages.map(({ href, label }) => (
              <Link key={href} href={href} aria-current={href === here?.href && 'page'}>
                {label}
              </Link>
            ))}
          </nav>
        )}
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
