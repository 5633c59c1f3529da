import { useRouter } from 'next/router';
import type { ComponentType } from 'react';
import { Loading } from '../ui/loading.tsx';

/** Every room has the same exported page, which learns its code once it runs in a browser. */
export function withCode(Screen: ComponentType<{ code: string }>): ComponentType {
  return function WithCode() {
    const { code } = useRouter().query;
    return typeof code === 'string' ? <Screen key={code} code={code} /> : <Loading />;
  };
}
