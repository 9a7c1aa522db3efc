export { SavedScreen as default } from '../../../saved/saved-screen';
