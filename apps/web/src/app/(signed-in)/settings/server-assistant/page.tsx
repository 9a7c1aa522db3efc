export { ServerAssistantScreen as default } from '../../../../settings/server-assistant/server-assistant-screen';
