export const ASSISTANT_SETTINGS = '/settings/assistant';
