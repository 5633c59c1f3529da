import { lazy, Suspense, type ReactNode } from 'react';

interface WithFacesProps {
  children: (pieces: typeof import('./pieces.ts')) => ReactNode;
}

const Loaded = lazy(async () => {
  const pieces = await import('./pieces.ts');
  return { default: ({ children }: WithFacesProps) => children(pieces) };
});

/** Fetches what draws a deck, which a game of numbers never needs. */
export function WithFaces(props: WithFacesProps): ReactNode {
  return (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
