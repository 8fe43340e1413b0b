name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: dungeon-${{ github.ref_name }}-${{ matrix.target }}
      BINARY: target/release/dungeon${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --release --locked
      - run: test "$("$BINARY" solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]')" = 7
      - name: Pack it with its docs and completions
        run: |
          mkdir -p "$NAME/completions"
          cp -R "$BINARY" README.md LICENSE-* docs "$NAME"
          for shell in bash zsh fish powershell; do
            "$BINARY" completions "$shell" > "$NAME/completions/dungeon.$shell"
          done
          tar -czf "$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: "*.tar.gz"

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- *.tar.gz > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes -- *.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
