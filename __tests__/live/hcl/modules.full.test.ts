import { join } from 'node:path';
import { namespace } from '../../lab/cluster';
import { KUBECONFIG } from '../../lab/control-plane';
import { applyUnderLoad } from '../../lab/measure';
import { start, write } from '../../lab/process';
import { EVENKEEL } from '../../lab/terraform';
import { infra, SERVER_COMMAND } from './infra';

const root = (space) => `
provider "kubernetes" {
  alias       = "lab"
  config_path = "${KUBECONFIG}"
}
module "web" {
  source    = "../modules/web"
  providers = { kubernetes = kubernetes.lab }
  namespace = "${space}"
  greeting  = file("\${path.module}/greeting.txt")
}`;

const child = `
terraform {
  required_providers { kubernetes = { source = "hashicorp/kubernetes" } }
}
variable "namespace" {}
variable "greeting" {}

resource "kubernetes_config_map" "web" {
  metadata {
    name      = "web"
    namespace = var.namespace
  }
  data = {
    FIRST = <<-EOT
      \${var.greeting}
    EOT
  }
}

resource "kubernetes_deployment" "web" {
  for_each = toset(["a", "b"])
  metadata {
    name      = "web-\${each.key}"
    namespace = var.namespace
  }
  spec {
    selector { match_labels = { app = "web", shard = each.key } }
    template {
      metadata { labels = { app = "web", shard = each.key } }
      spec {
        container {
          name    = "web"
          image   = "lab.test/web:1"
          command = ${SERVER_COMMAND}
          resources { requests = { cpu = "100m" } }
          port { container_port = 8080 }
          env_from {
            config_map_ref { name = kubernetes_config_map.web.metadata[0].name }
          }
          dynamic "env" {
            for_each = { SECOND = "$(FIRST)" }
            content {
              name  = env.key
              value = env.value
            }
          }
          # Kubernetes expands only the variables that come earlier.
          env {
            name  = "GREETING"
            value = "$(SECOND)"
          }
        }
      }
    }
  }
}

resource "kubernetes_service" "web" {
  metadata {
    name      = "web"
    namespace = var.namespace
  }
  spec {
    type     = "NodePort"
    selector = { app = "web" }
    port { port = 8080 }
  }
}`;

test('running Deployments in a child module gain their first hook, then follow their config, with no failed request', async () => {
  const space = await namespace('hcl-module');
  const files = { 'infra/main.tf': root(space.name), 'infra/greeting.txt': 'hello', 'modules/web/main.tf': child };
  // The steps can find the cluster only through the aliased provider.
  const project = infra(files, { env: { KUBE_CONFIG_PATH: undefined } });
  const { original, mirror, synth } = project;
  await original.init();
  await original.apply();
  await space.kubectl(['wait', 'pods', '--all', '--for=condition=Ready']);

  await synth('infra');
  const first = await applyUnderLoad('HCL Deployments, first hook', { space, tf: mirror });
  expect([first.failed, first.last]).toEqual([0, 'hello']);
  expect(await space.pods()).toHaveLength(2);
  expect(await mirror.changes()).toEqual([]);

  write(join(project.root, 'infra/greeting.txt'), 'edited');
  await synth('infra');
  const edit = await applyUnderLoad('HCL Deployments, config edit', { space, tf: mirror });
  expect([edit.failed, edit.last]).toEqual([0, 'edited']);
  expect(await start([EVENKEEL, 'status', 'infra'], { cwd: project.root }).done).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/ok +Deployment \S*web-a/),
  });
  await space.remove();
});
