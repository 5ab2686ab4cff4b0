# yaml-language-server: $schema=./node_modules/cdktf-evenkeel/evenkeel.schema.json
#
# Deploy it:  export KUBE_CONFIG_PATH=~/.kube/config && evenkeel deploy
# Then edit index.html or the image's tag, and deploy again: the pods roll, and no request fails.
version: 1
stacks:
  web:
    # Each release reads its own copy of the config, so a bad edit cannot hurt the pods that are running.
    rollout: { versionConfig: true }
    configs:
      site:
        files: [index.html]
    workloads:
      web:
        image: nginx:1.28-alpine
        port: 80
        replicas: 2
        mounts:
          /usr/share/nginx/html: site
