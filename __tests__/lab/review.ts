import { review } from '../../lib/review';
import { parsePlan } from '../../lib/review/plan';

/** What `evenkeel review` says of a plan, as `terraform show -json` gave it. */
export const reviewOf = (plan, allow = []) => review(parsePlan(JSON.stringify(plan), 'plan.json'), allow);
