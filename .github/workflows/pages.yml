# Tests the site, publishes it on GitHub Pages, and keeps a zip of it for itch.io.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # scripts/test installs its browsers by Debian's names for them.
    container:
      image: rust:1.96.0-bookworm
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install Rust's linters and wasm target
        run: |
          rustup component add clippy rustfmt
          rustup target add wasm32-unknown-unknown
      # Firefox will not run as root in a home folder that belongs to another user, as the runner's does.
      - run: HOME=/root scripts/test

  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install Rust and binaryen
        run: |
          rustup default 1.96.0
          rustup target add wasm32-unknown-unknown
          npm install --global binaryen@121.0.0
      - uses: actions/cache@v6
        with:
          path: ~/.cache/goraku
          key: tablebase-${{ hashFiles('src/games/shogi/tablebase/mod.rs') }}
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        run: |
          read -r -a relays <<<"${RELAYS//[$'\r\n']/ }"
          read -r -a ice <<<"${ICE//[$'\r\n']/ }"
          flags=()
          for url in "${relays[@]}"; do flags+=(--relay "$url"); done
          for url in "${ice[@]}"; do flags+=(--ice "$url"); done
          scripts/site "${flags[@]}"
          scripts/zip
        env:
          RELAYS: ${{ vars.GORAKU_RELAYS }}
          ICE: ${{ vars.GORAKU_ICE }}
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v7
        with:
          path: target/goraku.zip
          archive: false
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
