export { TrashScreen as default } from '../../../trash/trash-screen';
