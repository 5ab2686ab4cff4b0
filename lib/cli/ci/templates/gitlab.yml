# Reviews each merge request. After a merge it applies staging, and then production once someone starts that job.
#
# Before the first run, set the CI/CD variable GITLAB_TOKEN to a project access token (role Reporter, scope api).
#
# Set those that your stacks use:   read-only, not protected   protected, for each environment
#   a kubeconfig's text             PLAN_KUBECONFIG            APPLY_KUBECONFIG
#   a Linode token                  PLAN_LINODE_TOKEN          APPLY_LINODE_TOKEN
#   an AWS role for OIDC            PLAN_AWS_ROLE_ARN          APPLY_AWS_ROLE_ARN
# TFVARS holds Terraform variables, as a .tfvars file does. Turn off "Expand variable reference" for all of these.
#
# To accept downtime, put a line "evenkeel-allow: ADDRESS" in the merge request's description.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

variables:
  EVENKEEL_TAG:
    description: The image's tag, for the variable "tag". Empty keeps the last one given.
    value: ''
  EVENKEEL_ALLOW:
    description: Addresses at which downtime is accepted, with commas between them.
    value: ''
  # What npm installs if the project has no package.json.
  EVENKEEL_PACKAGE: DEFAULT_PACKAGE
  # The stacks of staging, with commas between them. By default, those with "staging" in their name.
  EVENKEEL_STAGING: ''

stages: [plan, staging, review, production]

.evenkeel:
  image:
    name: hashicorp/terraform:1.15.5
    entrypoint: ['']
  tags: RUNNER
  # The token for AWS lasts this long too.
  timeout: 6h
  id_tokens:
    EVENKEEL_ID_TOKEN:
      aud: sts.amazonaws.com
  before_script:
    - command -v npm || apk add --no-cache nodejs npm
    - if [ -f package.json ]; then npm ci; else npm install --no-save "$EVENKEEL_PACKAGE"; fi
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

plan:
  extends: .evenkeel
  stage: plan
  interruptible: true
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - node_modules/.bin/evenkeel ci plan

staging:
  extends: .evenkeel
  stage: staging
  environment: staging
  resource_group: staging
  script:
    - node_modules/.bin/evenkeel ci apply --stage staging

# Its log shows whoever approves what production will get.
review:
  extends: .evenkeel
  stage: review
  script:
    - node_modules/.bin/evenkeel ci plan --stage production --save approved.json
  artifacts:
    paths: [approved.json]

apply:
  extends: .evenkeel
  stage: production
  environment: production
  resource_group: production
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      when: manual
  script:
    - node_modules/.bin/evenkeel ci apply --stage production --approved approved.json
