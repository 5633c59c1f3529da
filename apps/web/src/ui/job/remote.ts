import { t } from '@parlour/messages';
import { wrap } from 'comlink';

export type Remote<Api> = {
  readonly [Name in keyof Api]: Api[Name] extends (...question: infer Question) => infer Answer
    ? (...question: Question) => Promise<Awaited<Answer>>
    : never;
};

type Method = (...question: unknown[]) => Promise<unknown>;

/**
 * The object that a worker gives to Comlink's `expose`. The worker starts at the first call and
 * then stays. If it cannot load, calls reject instead of hanging, and the next one tries again.
 */
export function remote<Api>(spawn: () => Worker): Remote<Api> {
  let link: { api: Record<string, Method>; broken: Promise<never> } | undefined;

  function connect(): NonNullable<typeof link> {
    const worker = spawn();
    const broken = new Promise<never>((_, reject) => {
      worker.onerror = () => {
        link = undefined;
        worker.terminate();
        reject(new Error(t('web.ui.part-missing')));
      };
    });
    return { api: wrap<Record<string, Method>>(worker), broken };
  }

  const method =
    (name: string): Method =>
    async (...question) => {
      link ??= connect();
      return Promise.race([link.api[name]!(...question), link.broken]);
    };
  return new Proxy({} as Remote<Api>, { get: (_, name: string) => method(name) });
}
