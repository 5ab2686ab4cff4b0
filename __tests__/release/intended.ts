// Every way in which today's output is meant to differ from the release's. For example:
//
//   {
//     path: '*/*/cdk.tf.json/resource/terraform_data/gate_*/input/goal/paused',
//     change: 'added',
//     reason: 'The gate now reports a paused Deployment. A new input reruns no step and restarts no pod.',
//   },
//
// `path` and `change` (added, removed or changed) are as the failing test prints them. In a path, `*` stands for any
// text with no slash, and `**` for any text. The reason should say what a user who upgrades will see in the plan.
export const INTENDED = [];
