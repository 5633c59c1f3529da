import { say, t } from '@parlour/messages';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';

/** Says so when a screen crashes, and leaves the navigation working. */
export class CrashGuard extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <DeadEnd
        tiles={t('web.shell.error.tiles')}
        title={t('web.shell.error.title')}
        cause={say(error)}
        advice={t('web.shell.error.advice')}
      >
        <Button tone="primary" onClick={() => location.reload()}>
          {t('web.shell.error.reload')}
        </Button>
      </DeadEnd>
    );
  }
}
