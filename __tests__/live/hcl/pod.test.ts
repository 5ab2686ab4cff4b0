import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { namespace } from '../../lab/cluster';
import { applyUnderLoad } from '../../lab/measure';
import { infra, SERVER_COMMAND } from './infra';

const main = (space) => `
variable "image_version" { default = "1" }

resource "kubernetes_pod" "web" {
  metadata {
    name      = "web"
    namespace = "${space}"
    labels    = { app = "web" }
  }
  spec {
    container {
      name    = "web"
      image   = "lab.test/web:\${var.image_version}"
      command = ${SERVER_COMMAND}
      resources { requests = { cpu = "100m" } }
      env {
        name  = "GREETING"
        value = "version \${var.image_version}"
      }
    }
  }
}

resource "kubernetes_service" "web" {
  metadata {
    name      = "web"
    namespace = "${space}"
  }
  spec {
    type     = "NodePort"
    selector = { app = kubernetes_pod.web.metadata.0.labels.app }
    port {
      port        = 80
      target_port = 8080
    }
  }
}

output "name" { value = kubernetes_pod.web.metadata[0].name }
`;

test('a bare pod that plain Terraform made becomes a Deployment and then rolls, with no failed request', async () => {
  const space = await namespace('hcl-pod');
  const { root, original, mirror, synth } = infra({ 'infra/main.tf': main(space.name) });
  const version = (number) => [`-var=image_version=${number}`];
  await original.init();
  await original.apply();

  const control = await applyUnderLoad('HCL pod, control', { space, tf: original }, version(2));
  expect(control.failed).toBeGreaterThan(10);

  await synth('infra');
  const conversion = await applyUnderLoad('HCL pod, conversion', { space, tf: mirror }, version(2));
  const bump = await applyUnderLoad('HCL pod, version bump', { space, tf: mirror }, version(3));
  expect([conversion.failed, bump.failed, bump.last]).toEqual([0, 0, 'version 3']);
  expect(await space.pods()).toEqual([expect.stringMatching(/^web-\w+-\w+$/)]);
  expect(await mirror.changes(version(3))).toEqual([]);
  expect(await mirror.run(['output', '-raw', 'name'])).toBe('web');
  expect(readFileSync(join(root, 'infra/terraform.tfstate'), 'utf8')).toContain('kubernetes_deployment_v1');
  await space.remove();
});
