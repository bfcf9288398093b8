name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    name: JDK ${{ matrix.java }}
    runs-on: ubuntu-24.04 # comes with Maven, curl, jq, Chrome and its driver
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        java: [17, 25]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - name: Install pandas, for the recipes in the docs
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends python3-pandas
      - name: Put Chrome first among the browsers, since the driver is built for its version
        run: |
          mkdir "$RUNNER_TEMP/browser"
          ln -s "$(command -v google-chrome)" "$RUNNER_TEMP/browser/chromium"
          echo "$RUNNER_TEMP/browser" >> "$GITHUB_PATH"
      - run: mvn --batch-mode --no-transfer-progress verify
