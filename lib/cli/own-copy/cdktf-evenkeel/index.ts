export * from '../../../index';
