'use client';

import { usePathname } from 'next/navigation';
import type { ComponentType, ReactNode } from 'react';

/** The server gives every room the same exported page, so the code is only in the address. */
export function WithCode({
  screen: Screen,
}: {
  screen: ComponentType<{ code: string }>;
}): ReactNode {
  const code = usePathname().split('/')[2]!;
  return <Screen key={code} code={code} />;
}
