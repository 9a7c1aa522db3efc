export { DataScreen as default } from '../../../../settings/data/data-screen';
