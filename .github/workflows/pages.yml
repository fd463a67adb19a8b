# Builds the site and publishes it on GitHub Pages.
# Once: in the repository's Settings > Pages, set Source to "GitHub Actions".
name: Publish the site

on:
  push:
    branches: [main, master]
  workflow_dispatch:
  schedule:
    - cron: "23 2 * * *"

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

env:
  # Where Wordworks is installed from. `wordworks upgrade` changes it.
  WORDWORKS: "."

jobs:
  # Only a site with publish_days needs building every night.
  nightly:
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
    outputs:
      needed: ${{ steps.settings.outputs.needed }}
    steps:
      - uses: actions/checkout@v5
      - id: settings
        run: if grep -Eq '^[^#]*publish_days' data/wordworks.toml; then echo needed=yes >> "$GITHUB_OUTPUT"; fi
      # GitHub switches off the schedule of a repository that is idle for 60 days. Enabling it starts that count again.
      - if: github.event_name == 'schedule' && steps.settings.outputs.needed
        run: gh workflow enable pages.yml
        env:
          GH_TOKEN: ${{ github.token }}

  build:
    needs: nightly
    if: github.event_name != 'schedule' || needs.nightly.outputs.needed
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      # The branch as it is now: an earlier run may have committed to it.
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.ref }}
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
      - name: Install Wordworks, with the versions of its libraries that it was tested on
        run: |
          pip install --no-deps "$WORDWORKS"
          package=$(python -c 'import wordworks; print(wordworks.__path__[0])')
          pip install --require-hashes -r "$package/_bundled/requirements.txt"
      - run: wordworks schedule update
      - run: wordworks build
      # Nothing is published unless its record is in the repository.
      - name: Commit the schedules and their records
        run: |
          git add data/schedule data/record
          git diff --cached --quiet && exit
          git -c user.name="github-actions[bot]" -c user.email="41898282+github-actions[bot]@users.noreply.github.com" commit -m "Update the schedules"
          git push
      # Only the site is published: the database holds every future answer.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
          include-hidden-files: true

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
