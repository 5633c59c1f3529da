import { t } from '@parlour/messages';

/**
 * Asks before a page is left, until the returned function is called. A link within the
 * app and the Back button unload nothing, so they ask for themselves.
 */
export function askBeforeLeaving(risk: string): () => void {
  const asking = new AbortController();
  const options = { capture: true, signal: asking.signal };
  function ask(event: Event): void {
    if (!confirm(t('web.ui.leave-anyway', { risk }))) event.preventDefault();
  }
  function onClick(event: MouseEvent): void {
    if ((event.target as Element).closest('a[href^="/"]:not([target])')) ask(event);
  }
  function onNavigate(event: NavigateEvent): void {
    if (event.navigationType === 'traverse' && event.cancelable) ask(event);
  }
  addEventListener('beforeunload', (event) => event.preventDefault(), options);
  addEventListener('click', onClick, options);
  if ('navigation' in window) navigation.addEventListener('navigate', onNavigate, options);
  return () => asking.abort();
}
