name: Check, publish and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libgl1 libgl1-mesa-dri libsdl2-2.0-0 xdotool xvfb
      - run: python tools/run.py check
      # Tests that need a missing program skip here. The next job has them all.
      - run: python tools/run.py test
        env:
          CI: ""

  everything:
    runs-on: ubuntu-latest
    container: debian:bookworm
    timeout-minutes: 60
    env:
      DICE_ST_RUNTIME: /tmp/runtime
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git libpython3.11 python3 python3-venv
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Nothing is published until the page has been played on the runtime that it will load.
      - name: Fetch the web runtime of our Pyxel
        run: |
          pyxel=$(sed -n 's/.*"pyxel==\(.*\)".*/\1/p' pyproject.toml)
          git clone --depth 1 --branch "v$pyxel" https://github.com/kitao/pyxel "$DICE_ST_RUNTIME"
          cd "$DICE_ST_RUNTIME"
          pyodide=$(sed -n '1s|.*/v\([0-9.]*\)/.*|\1|p' wasm/pyxel.js)
          mkdir pyodide
          tar -xzf "$(npm pack --silent "pyodide@$pyodide")" -C pyodide --strip-components=1
      - run: bash .ci/run

  build:
    if: github.event_name == 'push'
    needs: [check, everything]
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # An old Linux, since the program needs a C library no older than the one it was built on.
          - os: ubuntu-latest
            container: debian:bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y binutils ca-certificates git libgl1 libpython3.11 libsdl2-2.0-0 python-is-python3 python3-venv
      - uses: actions/checkout@v4
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python tools/run.py release
      - uses: actions/upload-artifact@v4
        with:
          name: downloads-${{ runner.os }}
          path: ${{ runner.os == 'Linux' && 'dist/dice?st[-.]*' || runner.os == 'Windows' && 'dist/*-windows-*' || 'dist/*-macos-*' }}
          if-no-files-found: error
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: downloads-*
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
