import { DockerFleet } from 'cdktf-evenkeel/docker';
import { synthStack } from '../support/stack';

const rollout = { longestRequestSeconds: 40, balancerSeconds: 15 };
const fleetWith = (props) =>
  synthStack(
    (stack) =>
      new DockerFleet(stack, 'web', { hosts: { a: { url: 'unix:///run/docker.sock' } }, image: 'web:1', ...props }),
  );
const stepsOf = ({ resource }) => Object.values<any>(resource.terraform_data).filter(({ input }) => input?.step);

test("a fleet's traffic reaches its roll and its removal, and replaces nothing", () => {
  const hooks = { beforeStop: ['out'] };
  const [plain, stated] = [fleetWith({ hooks }), fleetWith({ hooks, rollout })].map(stepsOf);
  expect(stated.map(({ input }) => input.goal.traffic)).toEqual([rollout, rollout]);
  expect(stated.map((step) => step.triggers_replace)).toEqual(plain.map((step) => step.triggers_replace));
});

test('it is refused where no hook keeps requests from a container', () => {
  expect(() => fleetWith({ rollout })).toThrow('Set hooks.beforeStop');
});
