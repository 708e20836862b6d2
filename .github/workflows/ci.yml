name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
      - run: rustup override set 1.95
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
      - run: cargo test --locked
      - run: cargo test --locked -p fledgling-learn -- --ignored

  book:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown
      - run: rustup override set 1.95
      - run: cargo install mdbook --version '^0.5' --locked
      - run: cargo learn book --build
      - name: The book has its player
        run: find book/book -name '*.wasm' | grep .
      - name: The book has every edition
        run: for config in book/*/book.toml; do test -f "book/${config%/book.toml}/index.html"; done
      - uses: actions/upload-pages-artifact@v5
        with:
          path: book/book

  publish:
    if: github.event_name == 'push'
    needs: [test, book]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
