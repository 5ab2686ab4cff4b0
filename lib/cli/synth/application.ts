export { loadApplication as addApplication } from '../../inputs/application';
