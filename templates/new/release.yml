# Checks, tests and packages every push. Pushing a tag such as v1.0.0 also makes a release and a download page.
name: Release

on:
  push:
  pull_request:

permissions:
  contents: write # To make the release, and to commit the page.
  actions: write # To start page.yml.

concurrency: release-${{ github.ref }}

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      TRIPLEA_GEN: ${{ vars.TRIPLEA_GEN || format('{0}/triplea-gen', github.repository_owner) }}
    steps:
      - uses: actions/checkout@v7
      # This takes triplea-gen from your own fork of it, unless the repository variable TRIPLEA_GEN names another
      # repository as owner/name. TRIPLEA_GEN_REF pins a tag or commit.
      - name: Fetch triplea-gen
        uses: actions/checkout@v7
        continue-on-error: true # The next step says what to do about it.
        with:
          repository: ${{ env.TRIPLEA_GEN }}
          ref: ${{ vars.TRIPLEA_GEN_REF }}
          path: .triplea-gen
          persist-credentials: false
      - name: See that triplea-gen was found
        env:
          REF: ${{ vars.TRIPLEA_GEN_REF }}
        run: |
          if [ ! -f .triplea-gen/action.yml ]; then
            echo "::error title=triplea-gen was not found::There is no public copy of triplea-gen at" \
              "github.com/$TRIPLEA_GEN${REF:+ with the tag or commit $REF, which the variable TRIPLEA_GEN_REF asks for}." \
              "Fork triplea-gen into your account. Or open this repository's Settings, Secrets and variables, Actions," \
              "Variables, and set the variable TRIPLEA_GEN to where it is, written as owner/name. Then re-run this job."
            exit 1
          fi
      - uses: ./.triplea-gen
        with:
          path: .
          page-workflow: page.yml
          # Set this to true for TripleA's own list of maps, which serves the default branch and never a release.
          commit-map: false
