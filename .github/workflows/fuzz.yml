name: Fuzz

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  campaign:
    strategy:
      fail-fast: false
      matrix:
        target: [solvers, readers]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: fuzz/corpus
          key: corpus-${{ matrix.target }}-${{ github.run_id }}
          restore-keys: corpus-${{ matrix.target }}-
      - run: cargo xtask fuzz ${{ matrix.target }} --seconds 3600 --jobs 4
      - uses: actions/cache/save@v4
        if: always()
        with:
          path: fuzz/corpus
          key: corpus-${{ matrix.target }}-${{ github.run_id }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: failure-${{ matrix.target }}
          path: |
            fuzz/artifacts
            fuzz/target/*.log
