name: Variants

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  variants:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          path: variants
          strict: true
      - uses: actions/upload-artifact@v7
        with:
          name: maps
          path: dist
