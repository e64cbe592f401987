name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

jobs:
  build:
    runs-on: ubuntu-latest
    # Debian 12, whose glibc is the oldest that the Linux packages are to run on.
    container: rust:1.95-bookworm
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        run: |
          source scripts/common.sh
          [ "$GITHUB_REF_NAME" = "v$(version)" ] || fail "the tag is $GITHUB_REF_NAME, but Cargo.toml says $(version)"
      - name: Build every package
        env:
          ARCADE_SERVER: ${{ vars.ARCADE_SERVER }}
          ARCADE_SITE: ${{ vars.ARCADE_SITE }}
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            export ANDROID_KEYSTORE=$RUNNER_TEMP/release.keystore
            base64 -d <<<"$KEYSTORE" >"$ANDROID_KEYSTORE"
          else
            echo "::warning::There is no ANDROID_KEYSTORE_BASE64, so these APKs get a throwaway key and no later one will install over them."
          fi
          ./build.sh all
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            dist
            !dist/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  release:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packages
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*.zip ./*.apk ./*.html ./*.tar.gz

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
