# A phone installs the app only over HTTPS. In the repository's settings, set the source of Pages
# to GitHub Actions.
name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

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
          node-version: 22
          cache: npm
      - id: pages
        uses: actions/configure-pages@v6
      - run: sudo apt-get update && sudo apt-get install --yes caddy postgresql nats-server
      - run: .ci/run
      - run: npm run build
        env:
          # A repository variable with the address of an Ochimono server. If it is not set, the site has none.
          OCHIMONO_RELAY: ${{ vars.OCHIMONO_RELAY }}
          OCHIMONO_SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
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
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
