export { ProfileScreen as default } from '../../../../settings/profile/profile-screen';
