# Builds the site and publishes it on GitHub Pages.
# Once: in the repository's Settings > Pages, set Source to "GitHub Actions".
name: Publish the site

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

env:
  # Where Wordworks is installed from. `wordworks upgrade` changes it.
  WORDWORKS: "."

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      # The caches are keyed by content inside, so the latest is always safe to restore.
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/wordworks
            ~/.cache/pip
          key: wordworks-${{ github.run_id }}
          restore-keys: wordworks-
      - run: pip install "$WORDWORKS"
      - run: wordworks build
      # Only the site is published: the database holds every future answer.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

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
        uses: actions/deploy-pages@v5
