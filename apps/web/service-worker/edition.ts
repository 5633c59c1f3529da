/** What the site needs offline in one language. Nothing else is ever stored. */
export interface Edition {
  readonly language: string;
  /** Differs from build to build. */
  readonly revision: string;
  /** The home page comes first, and every language has the same order. */
  readonly pages: readonly string[];
  /** Every file that the pages could load. Languages share many. */
  readonly assets: readonly string[];
}
