# Reviews each pull request. After a merge it applies staging, and then production once someone approves.
#
# Before the first run, make the environments "staging" and "production", and limit both to the branch main.
# Give production required reviewers: without them, nothing waits for an approval.
#
# Set those that your stacks use:     in the repository, read-only    in each environment
#   a kubeconfig (secret)             PLAN_KUBECONFIG                 APPLY_KUBECONFIG
#   a Linode token (secret)           PLAN_LINODE_TOKEN               APPLY_LINODE_TOKEN
#   an AWS role for OIDC (variable)   PLAN_AWS_ROLE_ARN               APPLY_AWS_ROLE_ARN
# The secret TFVARS holds Terraform variables, as a .tfvars file does.
#
# To accept downtime, put a line "evenkeel-allow: ADDRESS" in the pull request's description.
name: evenkeel

on:
  pull_request:
    branches: [main]
    types: [opened, edited, reopened, synchronize]
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      tag:
        description: The image's tag, for the variable "tag". Empty keeps the last one given.
        type: string
      allow:
        description: Addresses at which downtime is accepted, with commas between them.
        type: string
  # For the workflow that builds the image. Call this one with "secrets: inherit".
  workflow_call:
    inputs:
      tag:
        type: string

permissions: {}

defaults:
  run:
    shell: bash

env:
  AWS_REGION: ${{ vars.AWS_REGION }}
  EVENKEEL_ALLOW: ${{ inputs.allow }}
  # What npm installs if the project has no package.json.
  EVENKEEL_PACKAGE: ${{ vars.EVENKEEL_PACKAGE || 'DEFAULT_PACKAGE' }}
  # The stacks of staging, with commas between them. By default, those with "staging" in their name.
  EVENKEEL_STAGING: ''
  EVENKEEL_TAG: ${{ inputs.tag }}

jobs:
  plan:
    # A fork's pull request gets no secrets.
    if: github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: RUNNER
    concurrency:
      group: evenkeel-plan-${{ github.event.number }}
      cancel-in-progress: true
    permissions:
      contents: read
      id-token: write
      pull-requests: write
    steps:
      SET_UP
      - run: node_modules/.bin/evenkeel ci plan
        env:
          GITHUB_TOKEN: ${{ github.token }}
          TFVARS: ${{ secrets.TFVARS }}
          PLAN_AWS_ROLE_ARN: ${{ vars.PLAN_AWS_ROLE_ARN }}
          PLAN_KUBECONFIG: ${{ secrets.PLAN_KUBECONFIG }}
          PLAN_LINODE_TOKEN: ${{ secrets.PLAN_LINODE_TOKEN }}

  staging:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    runs-on: RUNNER
    environment: staging
    concurrency:
      group: evenkeel-staging
      cancel-in-progress: false
    permissions:
      contents: read
      id-token: write
      pull-requests: read
    steps:
      SET_UP
      - run: exec node_modules/.bin/evenkeel ci apply --stage staging
        env:
          GITHUB_TOKEN: ${{ github.token }}
          TFVARS: ${{ secrets.TFVARS }}
          APPLY_AWS_ROLE_ARN: ${{ vars.APPLY_AWS_ROLE_ARN }}
          APPLY_KUBECONFIG: ${{ secrets.APPLY_KUBECONFIG }}
          APPLY_LINODE_TOKEN: ${{ secrets.APPLY_LINODE_TOKEN }}

  # Its summary shows whoever approves what production will get.
  review:
    needs: staging
    runs-on: RUNNER
    permissions:
      contents: read
      id-token: write
      pull-requests: read
    steps:
      SET_UP
      - run: node_modules/.bin/evenkeel ci plan --stage production --save approved.json
        env:
          GITHUB_TOKEN: ${{ github.token }}
          TFVARS: ${{ secrets.TFVARS }}
          PLAN_AWS_ROLE_ARN: ${{ vars.PLAN_AWS_ROLE_ARN }}
          PLAN_KUBECONFIG: ${{ secrets.PLAN_KUBECONFIG }}
          PLAN_LINODE_TOKEN: ${{ secrets.PLAN_LINODE_TOKEN }}
      - uses: actions/upload-artifact@v4
        with:
          name: approved
          path: approved.json
          overwrite: true

  apply:
    needs: review
    runs-on: RUNNER
    environment: production
    concurrency:
      group: evenkeel-apply
      cancel-in-progress: false
    permissions:
      contents: read
      id-token: write
      pull-requests: read
    steps:
      SET_UP
      - uses: actions/download-artifact@v4
        with:
          name: approved
      - run: exec node_modules/.bin/evenkeel ci apply --stage production --approved approved.json
        env:
          GITHUB_TOKEN: ${{ github.token }}
          TFVARS: ${{ secrets.TFVARS }}
          APPLY_AWS_ROLE_ARN: ${{ vars.APPLY_AWS_ROLE_ARN }}
          APPLY_KUBECONFIG: ${{ secrets.APPLY_KUBECONFIG }}
          APPLY_LINODE_TOKEN: ${{ secrets.APPLY_LINODE_TOKEN }}
