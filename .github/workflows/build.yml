name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, targets: tar.gz AppImage deb }
          - { os: windows-latest, targets: nsis }
          - { os: macos-latest, targets: dmg }
          - { os: macos-15-intel, targets: dmg }
    defaults:
      run:
        shell: bash
    env:
      SOR_ELECTRON_SOURCE: official
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm

      - name: Install the virtual displays, and allow the namespaces that Chromium's sandbox needs
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libxss1 \
            fonts-dejavu-core xserver-xorg-core xserver-xorg-video-dummy x11-xserver-utils openbox xdotool \
            x11-xkb-utils imagemagick 7zip sway
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - run: npm ci
      - run: npm test

      - name: Package
        if: ${{ !cancelled() }}
        run: npm run package -- ${{ matrix.targets }}

      - name: Install the npm tarball, and run a subcommand
        if: ${{ !cancelled() }}
        run: |
          npm install --global "./$(npm pack --silent)"
          space-opera-referee odds 2d6H

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: space-opera-referee-${{ runner.os }}-${{ runner.arch }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.AppImage
            dist/*.deb
            dist/*.exe
            dist/*.dmg

      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}-${{ runner.arch }}
          if-no-files-found: ignore
          path: test-results/
