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
- run: if [ -f package.json ]; then npm ci; else npm install --no-save "$EVENKEEL_PACKAGE"; fi
