name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  # Every check, on the system that .ci/run is written for.
  checks:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init # Reaps the processes that tests leave as orphans.
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install --yes bzip2 ca-certificates curl git
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run

  # The README's test command, on machines that .ci/run only emulates or compiles for.
  tests:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'macOS'
        run: brew install bash cmake coreutils doctest fmt gnu-sed libvterm ncurses nlohmann-json utf8proc
      - run: tests/run

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [checks, tests]
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 45
    permissions:
      contents: write
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates gh git qemu-user
      - uses: actions/checkout@v5
      - run: assets/scripts/release build/downloads
      - run: for archive in build/downloads/*.tar.gz; do tests/install/archive "$archive"; done
      - name: Attach the files to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --notes-file assets/docs/changelog.md
          gh release upload --clobber "$GITHUB_REF_NAME" build/downloads/*
