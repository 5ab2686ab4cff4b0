# An EKS cluster, two pools of workers, and a workload in a stack of its own.
# Run `evenkeel pin` in this folder first: until then the cluster's stack synthesizes, but refuses to plan.
version: 1
stacks:
  eks:
    eksClusters:
      demo:
        region: us-east-1
        version: '1.35'
        vpc: { cidr: 10.20.0.0/16, zones: 3, natGateways: one }
        encryption: true
        ebsCsi: true
        defaultStorageClass: true
        autoscaler: true
        tags: { project: evenkeel-demo }
    blueGreenWorkers:
      general:
        cluster: demo
        minSize: 2
        initialSize: 3
        maxSize: 10
        instanceTypes: [m6i.large, m5.large]
      batch:
        cluster: demo
        managed: true # EKS then drains a Spot node when its notice comes
        minSize: 0
        maxSize: 20
        os: bottlerocket
        instanceTypes: [c7g.xlarge, c6g.xlarge]
        spot: true
        labels: { workload: batch }
        taints: [{ key: workload, value: batch, effect: NoSchedule }]

  eks-web:
    after: [eks]
    eksConnection: { name: demo, region: us-east-1 }
    workloads:
      web: { image: nginxinc/nginx-unprivileged:1.27, port: 8080, replicas: 2 }
