- uses: actions/checkout@v5
  with:
    persist-credentials: false
- uses: actions/setup-node@v5
  with:
    node-version: 22
- uses: hashicorp/setup-terraform@v3
  with:
    terraform_version: 1.15.5
    terraform_wrapper: false
- if: vars.AWS_ROLE_ARN != ''
  uses: aws-actions/configure-aws-credentials@v5
  with:
    role-to-assume: ${{ github.event_name == 'pull_request' && vars.AWS_PLAN_ROLE_ARN || vars.AWS_ROLE_ARN }}
    aws-region: ${{ vars.AWS_REGION }}
- name: Name the plan after the files, and connect to the cluster
  env:
    CONTENT: ${{ secrets.KUBECONFIG }}
  run: |
    echo "PLAN=plan-$(git rev-parse 'HEAD^{tree}')" >>"$GITHUB_ENV"
    if [ -n "$CONTENT" ]; then
      (umask 077 && printf '%s\n' "$CONTENT" >"$RUNNER_TEMP/kubeconfig")
      echo "KUBE_CONFIG_PATH=$RUNNER_TEMP/kubeconfig" >>"$GITHUB_ENV"
    fi
