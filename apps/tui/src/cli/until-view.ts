interface Watched<View> {
  snapshot(): { readonly view: View };
  subscribe(listener: () => void): () => void;
}

/** Waits until a game's view passes `test`, so that input typed ahead is not out of turn. */
export function untilView<View>(game: Watched<View>, test: (view: View) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!test(game.snapshot().view)) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = game.subscribe(check);
    check();
  });
}
