# Shows the branch gh-pages as this repository's web site. Each release commits the download page there and starts this.
# Once, under Settings, Pages, set Source to "GitHub Actions".
name: Download page

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: page

jobs:
  deploy:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - name: See that GitHub Pages is switched on
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if [ "$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type)" != workflow ]; then
            echo "::error title=GitHub Pages is not set up::Open this repository's Settings, Pages, and set Source to" \
              "GitHub Actions. Then re-run this job."
            exit 1
          fi
      - uses: actions/checkout@v7
        with:
          ref: gh-pages
          persist-credentials: false
      - uses: actions/upload-pages-artifact@v5
        with:
          path: .
          include-hidden-files: true
      - id: deployment
        uses: actions/deploy-pages@v5
