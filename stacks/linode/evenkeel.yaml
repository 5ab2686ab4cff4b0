# A cluster for each Terraform workspace, with JupyterHub on it. It needs LINODE_TOKEN and TF_VAR_hub_password.
version: 1
stacks:
  linode:
    variables:
      nodes: { default: 3, description: How many workers }
      region: { default: us-ord }
      server_type: { default: g6-standard-2 }
      hub_password: { sensitive: true, description: The password of JupyterHub's users }
    linodeClusters:
      notebooks:
        perWorkspace: true
        region: ${var.region}
        version: 1.36.4
        tokensOnControlPlane: true
        pools:
          main: { count: '${var.nodes}', type: '${var.server_type}' }
        cutover:
          # The hub, its proxy and each notebook are single pods, which are down while they move.
          allow:
            downtime: [jupyterhub/*]
            noController: [jupyterhub/*]
    charts:
      jupyterhub:
        chart: jupyterhub
        repository: https://hub.jupyter.org/helm-chart/
        version: 4.4.0
        namespace: jupyterhub
        createNamespace: true
        timeoutSeconds: 900
        values:
          hub:
            config:
              JupyterHub: { authenticator_class: shared-password }
              Authenticator: { allowed_users: [student] }
          # With no TLS the password would cross the internet in the clear. Reach it with kubectl port-forward.
          proxy:
            service: { type: ClusterIP }
        sensitiveValues:
          hub.config.SharedPasswordAuthenticator.user_password: ${var.hub_password}
