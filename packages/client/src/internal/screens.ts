export { Drafts } from '../screens/drafts.ts';
export { useRefusal } from '../screens/use-refusal.ts';
export { DraftsContext, useDraft } from '../screens/use-draft.ts';
