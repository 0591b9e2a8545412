name: triplea-gen
description: Check, test and package TripleA variants, and on a tag publish a release and its download page.
branding:
  icon: map
  color: blue

inputs:
  path:
    description: The variants, one path to a line.
    default: .
  art:
    description: drawn, download, or the path of a map folder or zip.
    default: drawn
  strict:
    description: Fail on warnings too.
    default: "false"
  baseline:
    description: A file from `check --record-baseline`. The warnings in it are left out.
    default: ""
  triplea:
    description: >-
      The engine for rule tests. "package" installs the distribution's TripleA, "none" skips the tests, and anything
      else is the path of an engine.
    default: package
  java:
    description: The Java for that engine, if it brings none.
    default: ""
  output:
    description: The folder for the zips, checksums, manifests and release notes.
    default: dist
  release:
    description: On a tag, make a GitHub release.
    default: "true"
  pages:
    description: On a tag, commit the download page to the gh-pages branch.
    default: "true"
  page-workflow:
    description: >-
      The workflow that deploys the gh-pages branch, such as the page.yml that `new` writes. It is started after each
      commit of the page, which needs the permission `actions: write`.
    default: ""
  commit-map:
    description: On a tag, commit the built map to the default branch, which TripleA's list of maps serves.
    default: "false"
  token:
    description: A token that may write releases and start the page's workflow.
    default: ${{ github.token }}

outputs:
  site:
    description: The folder of the download page.
    value: ${{ steps.site.outputs.folder }}

# Inputs reach the scripts only through the environment, so that no name is ever run as a command.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.12"
        update-environment: false

    - name: Install triplea-gen
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/triplea-gen"
        "$RUNNER_TEMP/triplea-gen/bin/python" -m pip install --quiet "${GITHUB_ACTION_PATH}[engine]"
        echo "$RUNNER_TEMP/triplea-gen/bin" >> "$GITHUB_PATH"

    - name: Check
      shell: bash
      env:
        PATHS: ${{ inputs.path }}
        STRICT: ${{ inputs.strict }}
        BASELINE: ${{ inputs.baseline }}
      run: |
        mapfile -t paths < <(grep . <<< "$PATHS")
        options=(--format github)
        if [ -n "$BASELINE" ]; then options+=(--baseline "$BASELINE"); fi
        if [ "$STRICT" = true ]; then options+=(--strict); fi
        triplea-gen check "${options[@]}" -- "${paths[@]}"

    - name: Install TripleA
      if: inputs.triplea == 'package'
      shell: bash
      run: |
        if ! dpkg -s triplea > /dev/null 2>&1; then
          sudo apt-get update -qq
          sudo DEBIAN_FRONTEND=noninteractive apt-get install -y -qq triplea
        fi

    - name: Test the rules
      if: inputs.triplea != 'none'
      shell: bash
      env:
        PATHS: ${{ inputs.path }}
        TRIPLEA: ${{ inputs.triplea }}
        JAVA: ${{ inputs.java }}
      run: |
        mapfile -t paths < <(grep . <<< "$PATHS")
        options=()
        if [ "$TRIPLEA" != package ]; then options+=(--triplea "$TRIPLEA"); fi
        if [ -n "$JAVA" ]; then options+=(--java "$JAVA"); fi
        triplea-gen test "${options[@]}" -- "${paths[@]}"

    - name: Fetch the last release
      if: github.ref_type == 'tag' && inputs.release == 'true'
      shell: bash
      env:
        GH_TOKEN: ${{ inputs.token }}
      run: |
        tags=$(gh release list --exclude-drafts --exclude-pre-releases --limit 2 --json tagName --jq '.[].tagName')
        last=$(grep -vxF -m 1 -- "$GITHUB_REF_NAME" <<< "$tags" || true)
        if [ -n "$last" ]; then
          gh release download --pattern '*.zip' --dir "$RUNNER_TEMP/previous" --clobber -- "$last" ||
            echo "::warning::The zips of the last release could not be fetched, so the notes list no changes."
        fi

    - name: Package
      shell: bash
      env:
        PATHS: ${{ inputs.path }}
        ART: ${{ inputs.art }}
        OUTPUT: ${{ inputs.output }}
      run: |
        mapfile -t paths < <(grep . <<< "$PATHS")
        mkdir -p "$RUNNER_TEMP/previous"
        triplea-gen package --art "$ART" --previous "$RUNNER_TEMP/previous" -o "$OUTPUT" -- "${paths[@]}"

    - name: Write the download page
      id: site
      if: inputs.pages == 'true'
      shell: bash
      env:
        PATHS: ${{ inputs.path }}
        ART: ${{ inputs.art }}
      run: |
        mapfile -t paths < <(grep . <<< "$PATHS")
        triplea-gen site --art "$ART" --previous "$RUNNER_TEMP/previous" -o "$RUNNER_TEMP/site" -- "${paths[@]}"
        echo "folder=$RUNNER_TEMP/site" >> "$GITHUB_OUTPUT"

    - name: Release
      if: github.ref_type == 'tag' && inputs.release == 'true'
      shell: bash
      env:
        GH_TOKEN: ${{ inputs.token }}
        OUTPUT: ${{ inputs.output }}
      run: |
        shopt -s nullglob
        files=("$OUTPUT"/*.zip "$OUTPUT"/*.zip.sha256 "$OUTPUT"/*.manifest.json)
        {
          echo "Put a zip from below, as it is, into TripleA's downloadedMaps folder, and restart TripleA."
          for notes in "$OUTPUT"/*.release-notes.md; do echo; cat -- "$notes"; done
        } > "$RUNNER_TEMP/notes.md"
        # GitHub refuses notes of more than 125,000 characters.
        truncate --size '<120000' "$RUNNER_TEMP/notes.md"
        if gh release view -- "$GITHUB_REF_NAME" > /dev/null 2>&1; then
          gh release upload --clobber -- "$GITHUB_REF_NAME" "${files[@]}"
        else
          gh release create --verify-tag --notes-file "$RUNNER_TEMP/notes.md" -- "$GITHUB_REF_NAME" "${files[@]}"
        fi

    - name: Commit the download page
      if: github.ref_type == 'tag' && inputs.pages == 'true'
      shell: bash
      run: triplea-gen publish --site "$RUNNER_TEMP/site"

    - name: Commit the built map
      if: github.ref_type == 'tag' && inputs.commit-map == 'true'
      shell: bash
      env:
        PATHS: ${{ inputs.path }}
        ART: ${{ inputs.art }}
      run: |
        mapfile -t paths < <(grep . <<< "$PATHS")
        triplea-gen publish --art "$ART" -- "${paths[@]}"

    # A push with the workflow's token starts no deployment, and GitHub Pages refuses one from a tag unless it is told
    # otherwise. A workflow that is started by name always runs, and on the default branch.
    - name: Deploy the download page
      if: github.ref_type == 'tag' && inputs.pages == 'true'
      shell: bash
      env:
        GH_TOKEN: ${{ inputs.token }}
        WORKFLOW: ${{ inputs.page-workflow }}
      run: |
        if [ -z "$WORKFLOW" ]; then
          echo "::warning title=The download page may not be updated::The page is on the branch gh-pages, but GitHub" \
            "does not promise to show what a workflow pushes there. To make sure: 1. Copy templates/new/page.yml" \
            "from triplea-gen into .github/workflows. 2. In this workflow, add 'actions: write' under permissions," \
            "and give triplea-gen the input 'page-workflow: page.yml'. 3. Under Settings, Pages, set Source to" \
            "GitHub Actions. triplea-gen's docs/releasing.md shows each step."
        elif ! gh workflow run -- "$WORKFLOW"; then
          echo "::error title=The download page was not deployed::The workflow $WORKFLOW could not be started. It must" \
            "be in .github/workflows on the default branch, and this workflow needs 'actions: write' under permissions."
          exit 1
        fi
