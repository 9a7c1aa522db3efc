export { NewTripScreen as default } from '../../trips/new-trip-screen';
