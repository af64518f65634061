name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      # With micromamba on PATH, the build installs the rest of its tools itself.
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup toolchain install 1.96.0 --profile minimal --target wasm32-unknown-unknown && rustup default 1.96.0
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/teratrias
            ~/.cargo/registry
            target
          key: site-${{ hashFiles('Cargo.lock', 'crates/xtask/src/tools/**') }}
      - id: pages
        uses: actions/configure-pages@v5
      - run: cargo xtask build
        env:
          TERATRIAS_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
