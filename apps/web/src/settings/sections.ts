import { Server, Sparkles, UserRound } from 'lucide-react';

/** Each has a page at `app/(signed-in)/settings/<name>`, and a title under `settings.sections`. */
export const SECTIONS = [
  { name: 'profile', icon: UserRound, adminOnly: false },
  { name: 'assistant', icon: Sparkles, adminOnly: false },
  { name: 'server-assistant', icon: Server, adminOnly: true },
] as const;
