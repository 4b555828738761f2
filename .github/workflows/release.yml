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
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - run: .ci/run
      - run: npm run test:matrix
      - name: Build with this release's URLs
        run: npm run build
        env:
          PENNETRA_RELEASE: ${{ github.server_url }}/${{ github.repository }}@${{ github.ref_name }}
      - name: Publish the zip and the manifest
        run: gh release create "$GITHUB_REF_NAME" dist/pennetra.zip dist/system/system.json --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
