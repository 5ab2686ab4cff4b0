// Real plans of HCL that evenkeel had no part in.
import { join } from 'node:path';
import { namespace } from '../../lab/cluster';
import { scratch, write } from '../../lab/process';
import { reviewOf } from '../../lab/review';
import { terraform } from '../../lab/terraform';

const configuration = (space) => `
variable "edited" { type = bool }
locals {
  selector = { selector = var.edited ? "new" : "old" }
  names    = setsubtract(["selector", "recreate", "zeroed", "relabelled", "late", "deleted"], var.edited ? ["deleted"] : [])
}
resource "terraform_data" "late" { triggers_replace = var.edited }
resource "kubernetes_namespace" "renamed" {
  metadata { name = "${space}-\${var.edited}" }
}
resource "kubernetes_deployment" "app" {
  for_each         = local.names
  wait_for_rollout = false
  metadata {
    name      = each.key
    namespace = "${space}"
  }
  spec {
    replicas = each.key == "zeroed" && var.edited ? 0 : 1
    strategy { type = each.key == "recreate" ? "Recreate" : "RollingUpdate" }
    selector { match_labels = { app = lookup(local.selector, each.key, each.key) } }
    template {
      metadata {
        labels = { app = lookup(local.selector, each.key, each.key), tier = each.key == "relabelled" && var.edited ? "b" : "a" }
      }
      spec {
        node_selector = { nowhere = "true" }
        container {
          name  = "main"
          image = each.key == "recreate" && var.edited ? "lab.test/web:2" : "lab.test/web:1"
          args  = [each.key == "late" ? terraform_data.late.id : "same"]
        }
      }
    }
  }
}
resource "kubernetes_service" "app" {
  for_each = { orphaned = "relabelled", renamed = "late", ported = "late" }
  metadata {
    name      = each.key == "renamed" ? "renamed-\${var.edited}" : each.key
    namespace = "${space}"
  }
  spec {
    selector = { app = each.key == "orphaned" ? each.value : "elsewhere", tier = "a" }
    port { port = each.key == "ported" && var.edited ? 81 : 80 }
  }
}
resource "kubernetes_pod" "bare" {
  metadata {
    name      = "bare"
    namespace = "${space}"
  }
  spec {
    container {
      name  = "main"
      image = "lab.test/web:1"
      env {
        name  = "EDITED"
        value = var.edited
      }
    }
  }
}`;

test('each kind of Kubernetes downtime is found, with its cause', async () => {
  const space = await namespace('review');
  const tf = terraform(scratch('review'));
  write(join(tf.folder, 'main.tf'), configuration(space.name));
  await tf.init();
  await tf.apply(['-var=edited=false']);
  expect(reviewOf(await tf.plan(['-var=edited=false']))).toMatchObject({ blocked: false, changes: [] });

  const { changes } = reviewOf(await tf.plan(['-var=edited=true']));
  const said = Object.fromEntries(
    changes.map(({ address, verdict, cause }) => [address.replace(/^kubernetes_|"/g, ''), `${verdict}: ${cause}`]),
  );
  expect(said).toMatchObject({
    'deployment.app[selector]': expect.stringMatching(/^downtime: .*its selector changed/),
    'deployment.app[recreate]': expect.stringMatching(/^downtime: .*image changed to lab.test\/web:2.*Recreate/),
    'deployment.app[zeroed]': expect.stringMatching(/^downtime: .*scaled to 0/),
    'deployment.app[deleted]': expect.stringMatching(/^downtime: .*is deleted/),
    'deployment.app[late]': expect.stringMatching(/^unknown: .*may restart, because its args may change/),
    'service.app[orphaned]': expect.stringMatching(
      /^downtime: .*left selecting no pod. It selected Deployment relabelled/,
    ),
    'service.app[renamed]': expect.stringMatching(/^downtime: .*replaced, because metadata.name changed/),
    'service.app[ported]': expect.stringMatching(/^downtime: .*stops serving port 80/),
    'namespace.renamed': expect.stringMatching(/^downtime: .*everything in it is deleted/),
    'pod.bare': expect.stringMatching(/^downtime: .*a bare pod cannot roll/),
    'terraform_data.late': expect.stringMatching(/^no-effect/),
  });
  await space.remove();
});
