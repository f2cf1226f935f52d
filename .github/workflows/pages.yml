# Publishes the site on GitHub Pages, and keeps a zip of it for itch.io.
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
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install Rust and binaryen
        run: |
          rustup default 1.96.0
          rustup target add wasm32-unknown-unknown
          npm install --global binaryen@121.0.0
      - uses: actions/cache@v4
        with:
          path: ~/.cache/goraku
          key: tablebase-${{ hashFiles('src/games/shogi/tablebase/mod.rs') }}
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/site && scripts/zip
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v4
        with:
          name: itch
          path: target/goraku.zip
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
