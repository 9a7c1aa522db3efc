import { getRequestConfig } from 'next-intl/server';
import { messages } from './en';

declare module 'next-intl' {
  interface AppConfig {
    Messages: typeof messages;
  }
}

// Calendar dates parse as midnight UTC, so only UTC prints them unchanged in every browser.
export default getRequestConfig(async () => ({ locale: 'en-GB', timeZone: 'UTC', messages }));
