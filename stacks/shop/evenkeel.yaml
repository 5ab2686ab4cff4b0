# A small shop in two environments: a database, its migrations, an API behind an ingress, a worker and a nightly job.
version: 1
stacks:
  shop-production:
    after: [shop-staging]
    namespace: shop-production
    rollout: { versionConfig: true }
    variables:
      tag: { default: '1', description: The tag of the image that app/Dockerfile builds. }
    manifests: [k8s/, namespaces/production.yaml]
    configs:
      migrations: { folders: [migrations] }
      catalogue: { values: { FIELDS: name } }
      database: { values: { PGHOST: db, PGUSER: postgres } }
    secrets:
      password: { variables: { PGPASSWORD: db_password } }
    jobs:
      migrate:
        image: example/shop:${var.tag}
        command: [sh, /app/migrate.sh]
        envFrom: [database, password]
        mounts: { /migrations: migrations }
        after: [StatefulSet/db, Service/db]
      report:
        image: example/shop:${var.tag}
        command: [psql, -c, SELECT count(*) FROM products]
        envFrom: [database, password]
        schedule: '0 3 * * *'
    workloads:
      api:
        image: example/shop:${var.tag}
        command: [node, /app/api.js]
        port: 8080
        readinessPath: /ready
        replicas: 3
        resources: { requests: { cpu: 50m } }
        envFrom: [catalogue, database, password]
        after: [migrate]
      worker:
        image: example/shop:${var.tag}
        command: [sh, /app/worker.sh]
        envFrom: [database, password]
        after: [migrate]
      traefik:
        image: traefik:v3.7
        command:
          - traefik
          - --entryPoints.web.address=:8000
          - --global.checkNewVersion=false
          - --providers.kubernetesIngress.namespaces=$(NAMESPACE)
          - --providers.kubernetesIngress.disableClusterScopeResources=true
        port: 8000
        serviceAccountName: traefik
        service: { type: NodePort }
        container:
          env: [{ name: NAMESPACE, valueFrom: { fieldRef: { fieldPath: metadata.namespace } } }]

  shop-staging:
    extends: shop-production
    namespace: shop-staging
    manifests: [k8s/, namespaces/staging.yaml]
    jobs: { report: null }
    workloads: { api: { replicas: 2 } }
