export { SourcesScreen as default } from '../../../../settings/sources/sources-screen';
