# Plans and reviews each pull request, and applies that very plan once it is merged.
#
# Secrets     PLAN_PASSPHRASE    encrypts saved plans, which hold secrets. Required.
#             KUBECONFIG         a kubeconfig, for stacks that are given no connection
#             TFVARS             Terraform variables, as a .tfvars file
#             LINODE_TOKEN
# Variables   AWS_ROLE_ARN, AWS_REGION, and AWS_PLAN_ROLE_ARN if plans have a role of their own (OIDC)
#             EVENKEEL_PACKAGE   what npm installs when the project has no package.json
#
# To accept downtime, put a line "evenkeel-allow: ADDRESS" in the pull request's description.
name: evenkeel

on:
  pull_request:
    branches: [main]
    types: [opened, edited, reopened, synchronize]
  push:
    branches: [main]

permissions: {}

defaults:
  run:
    shell: bash

env:
  CHECKPOINT_DISABLE: '1'
  TF_IN_AUTOMATION: '1'
  TF_INPUT: '0'

jobs:
  plan:
    # A fork's pull request gets no secrets.
    if: github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: RUNNER
    concurrency: evenkeel-plan-${{ github.event.number }}
    permissions:
      contents: read
      id-token: write
      pull-requests: write
    steps:
      SET_UP
      - name: Plan and review
        env:
          DESCRIPTION: ${{ github.event.pull_request.body }}
          LINODE_TOKEN: ${{ secrets.LINODE_TOKEN }}
          PACKAGE: ${{ vars.EVENKEEL_PACKAGE || 'DEFAULT_PACKAGE' }}
          TFVARS: ${{ secrets.TFVARS }}
        run: |
          if [ -f package.json ]; then npm ci; else npm install --no-save "$PACKAGE"; fi
          evenkeel=$PWD/node_modules/.bin/evenkeel
          "$evenkeel" synth --json | jq -r '.stacks[].path' >stacks.txt
          (umask 077 && printf '%s\n' "$TFVARS" >"$RUNNER_TEMP/ci.tfvars")
          mapfile -t allow < <(tr -d '\r' <<<"$DESCRIPTION" | sed -n 's/^evenkeel-allow: */--allow=/p')
          status=0
          while read -r stack; do
            terraform -chdir="$stack" init
            backend=$(jq -r .backend.type "$stack/.terraform/terraform.tfstate" || echo local)
            if [ "$backend" = local ]; then
              echo "::error::$stack keeps its state in a local file, which a runner loses. Give it a backend."
              exit 1
            fi
            terraform -chdir="$stack" plan -lock-timeout=10m -var-file="$RUNNER_TEMP/ci.tfvars" -out=plan.bin
            printf '\n## Stack %s\n\n' "${stack##*/}" >>review.md
            terraform -chdir="$stack" show -json plan.bin |
              "$evenkeel" review - --format markdown "${allow[@]}" >>review.md || status=$?
          done <stacks.txt
          exit "$status"
      - name: Post the review
        if: ${{ !cancelled() && hashFiles('review.md') != '' }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        run: gh pr comment "$NUMBER" --body-file review.md --edit-last --create-if-none
      - name: Encrypt the plan
        env:
          PASSPHRASE: ${{ secrets.PLAN_PASSPHRASE }}
        run: |
          tar -cz --exclude=.terraform -T stacks.txt stacks.txt |
            gpg --batch --symmetric --passphrase-fd 3 --output plan.tgz.gpg 3<<<"${PASSPHRASE:?Set the PLAN_PASSPHRASE secret}"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.PLAN }}
          path: plan.tgz.gpg
          overwrite: true
          retention-days: 14

  apply:
    if: github.event_name == 'push'
    runs-on: RUNNER
    concurrency:
      group: evenkeel-apply
      cancel-in-progress: false
    permissions:
      actions: read
      contents: read
      id-token: write
    steps:
      SET_UP
      - name: Fetch the plan that was reviewed
        env:
          GH_TOKEN: ${{ github.token }}
          PASSPHRASE: ${{ secrets.PLAN_PASSPHRASE }}
        run: |
          run=$(gh api "repos/$GITHUB_REPOSITORY/actions/artifacts?name=$PLAN" --jq \
            '[.artifacts[] | select(.expired | not) | .workflow_run | select(.head_repository_id == .repository_id) | .id] | max // empty')
          if [ -z "$run" ]; then
            echo '::error::No reviewed plan is of exactly these files. Open a pull request that is up to date with main.'
            exit 1
          fi
          gh run download "$run" --name "$PLAN"
          gpg --batch --decrypt --passphrase-fd 3 plan.tgz.gpg 3<<<"$PASSPHRASE" | tar -xz
      - name: Apply
        env:
          LINODE_TOKEN: ${{ secrets.LINODE_TOKEN }}
        run: |
          while read -r stack; do
            terraform -chdir="$stack" init
            terraform -chdir="$stack" apply -lock-timeout=10m plan.bin
          done <stacks.txt
