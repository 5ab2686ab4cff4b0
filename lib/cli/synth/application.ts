export { loadApplication as addApplication } from '../../application';
