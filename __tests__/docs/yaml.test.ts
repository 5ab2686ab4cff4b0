import { z } from 'zod';
import { check } from '../../lib/application/check';
import { withInherited } from '../../lib/application/extends';
import { SECTION_KEYS } from '../../lib/application/registry';
import { fileSchema, stackSchema } from '../../lib/application/schema';
import { useVariables } from '../../lib/application/variables';
import { dockerFleetProps } from '../../lib/constructs/docker/props';
import { componentDefinition } from '../../lib/constructs/kubernetes/component-props';
import { checkObject } from '../../lib/formats/kubernetes/check';
import { parseYaml } from '../../lib/formats/yaml-file';
import { examples } from '../support/docs';

function stackProblems({ variables, ...rest }, where) {
  const problems = [];
  const values = useVariables(rest, variables ?? {}, (path, message) => problems.push({ where: where(path), message }));
  const used = SECTION_KEYS.filter((key) => key in rest);
  return [...problems, ...check(stackSchema(used), { ...(values as object), variables }, where)];
}

/** An example is a Kubernetes object, an evenkeel.yaml, a definition, a fleet's hooks, or else some keys of a stack. */
function problemsOf({ value, where }: any) {
  if (value.apiVersion) return (checkObject(value, where), []);
  if (value.endpoints) return check(componentDefinition, value, where);
  if (value.hooks) return check(dockerFleetProps.partial(), value, where);
  if (!value.stacks) return stackProblems(value, where);
  return [
    ...check(fileSchema(z.unknown()), value, where),
    ...Object.keys(value.stacks).flatMap((name) => {
      const stack = withInherited(value.stacks, name, (path) => where(['stacks', ...path]));
      return stackProblems(stack.value as any, stack.locate);
    }),
  ];
}
const problemsIn = (code) => parseYaml(code, 'example').flatMap(problemsOf);

test.each(examples().filter(({ language }) => language === 'yaml'))('the example at $where is valid', ({ code }) => {
  expect(problemsIn(code)).toEqual([]);
});

test.each([
  ['workloads: { web: { image: a, replica: 2 } }', 'Did you mean "replicas"?'],
  ['version: 1\nstacks: { shop: { workloads: { web: { image: "${var.tag}" } } } }', 'no variable "tag"'],
])('%j would not be', (code, message) => {
  expect(problemsIn(code)).toEqual([expect.objectContaining({ message: expect.stringContaining(message) })]);
});
