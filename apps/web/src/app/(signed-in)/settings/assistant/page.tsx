export { AssistantScreen as default } from '../../../../settings/assistant/assistant-screen';
