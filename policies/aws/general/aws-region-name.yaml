id: aws-region-name
summary: The provider's region is not the name of a region
description: |
  A region's name looks like `eu-west-1`. With a letter at the end it is a zone.
source: https://github.com/QT-DevOps/DevOpsIssues/issues/1000
stage: plan

resource: provider.aws
when: >-
  !skip_region_validation && region != '' && !matches(region, '^([a-z]{2,4}-[a-z][a-z-]*-\d{1,2}|aws[a-z-]*-global)$')
message: "{region} is not the name of a region"
note: the provider rejects this at plan
help: write a name such as "eu-west-1"

failing: |
  provider "aws" {
    region = "eu-west-1a"
  }
passing: |
  provider "aws" {
    region = "eu-west-1"
  }
