export { Drafts } from '../screens/drafts.ts';
export { useRefusal } from '../screens/use-refusal.ts';
export { DraftsContext, isLike, useDraft } from '../screens/use-draft.ts';
