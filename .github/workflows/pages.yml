name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

env:
  RUST_VERSION: 1.100.1

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      # A newer Rust may have a new lint, which must not block a deploy. scripts/tools.sh pins Trunk.
      - name: Install the tested Rust
        run: |
          rustup toolchain install "$RUST_VERSION" --profile minimal --target wasm32-unknown-unknown --component clippy,rustfmt
          rustup default "$RUST_VERSION"
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/lueur
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ env.RUST_VERSION }}-${{ hashFiles('Cargo.lock', 'Trunk.toml', 'scripts/tools.sh') }}
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v6
      - name: Test, and build dist/
        run: scripts/test
        env:
          LUEUR_PUBLIC_SITE: ${{ steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url) }}
      - if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.event_name == 'push'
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
        uses: actions/deploy-pages@v5
