export { TokensScreen as default } from '../../../../settings/tokens/tokens-screen';
