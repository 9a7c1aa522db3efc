export { TravelsScreen as default } from '../../../travels/travels-screen';
