/** The `terraform_data` whose input lists, by address, the objects that are deleted only after every rollout. */
export const REMOVALS = 'evenkeel_removals';
