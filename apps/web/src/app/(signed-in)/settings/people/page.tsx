export { PeopleScreen as default } from '../../../../settings/people/people-screen';
