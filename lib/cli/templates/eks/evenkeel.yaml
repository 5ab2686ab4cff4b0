# evenkeel pin                 resolves the AMI and the add-ons into evenkeel.lock.json: commit that file
# evenkeel deploy              makes the cluster, then the workload
# evenkeel upgrade --to 1.NN   rewrites the pins, for the next deploy to carry out
version: 1
stacks:
  cluster:
    eksClusters:
      main:
        region: us-east-1
        autoscaler: true
        ebsCsi: true
        defaultStorageClass: true
        # loadBalancerController: true
        # endpoint: { allowedCidrs: [203.0.113.0/24] }
        # admins: { platform: arn:aws:iam::111122223333:role/platform }
    blueGreenWorkers:
      general:
        cluster: main
        minSize: 2
        maxSize: 6
        instanceTypes: [m6i.large]

  web:
    after: [cluster]
    eksConnection: { name: main, region: us-east-1 }
    workloads:
      web: { image: nginxinc/nginx-unprivileged:1.27, port: 8080, replicas: 2 }
