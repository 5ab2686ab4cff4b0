# yaml-language-server: $schema=./node_modules/cdktf-evenkeel/evenkeel.schema.json
#
# Make it:     export LINODE_TOKEN=... && evenkeel pin && evenkeel deploy
# Reach it:    export KUBECONFIG=$(evenkeel linode kubeconfig)
# Upgrade it:  evenkeel upgrade --to 1.37 && evenkeel deploy
#
# Linode bills for six machines, a NodeBalancer and Object Storage until evenkeel destroy.
version: 1
stacks:
  cluster:
    variables:
      nodes: { default: 3, description: How many workers }
    linodeClusters:
      # This name starts every label, and cannot change once applied. Nor can the region.
      demo:
        region: us-ord
        version: 1.36.4
        tokensOnControlPlane: true
        controlPlane: { count: 3, type: g6-standard-2 }
        pools:
          main: { count: '${var.nodes}', type: g6-standard-2 }
        # apiAllowList: [203.0.113.7/32]
