name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - run: .ci/run
      - run: npm run test:matrix
      - name: Build with this release's URLs
        run: npm run build
        env:
          PENNETRA_RELEASE: ${{ github.server_url }}/${{ github.repository }}@${{ github.ref_name }}
      - name: Publish the zip and the manifest
        run: >-
          gh release create "$GITHUB_REF_NAME" dist/pennetra.zip dist/system/system.json
          --verify-tag --generate-notes --prerelease="$IS_PRERELEASE"
        env:
          # Every GM's Foundry updates to the latest release, and GitHub never counts a prerelease as that.
          IS_PRERELEASE: ${{ contains(github.ref_name, '-') }}
          GH_TOKEN: ${{ github.token }}
