export { OwnAccountScreen as default } from '../../../../settings/account/own-account-screen';
