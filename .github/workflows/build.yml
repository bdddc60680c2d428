# Builds, tests and packages on each system, with the same ./dev commands that a developer runs.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  CCACHE_MAXSIZE: 500M

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # The packages fit the system that they are built on. The clean roots need to mount /proc.
    container:
      image: debian:12
      options: --init --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    env:
      FRESHET_WERROR: "ON"
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v5
      - name: Let git read the checkout, which another user owns
        run: git config --global safe.directory '*'
      - uses: mamba-org/setup-micromamba@v2 # For the server of the S3 tests.
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/freshet/tidy
          key: linux-${{ github.sha }}
          restore-keys: linux-
      - run: .ci/run
      - run: ./dev package-test
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 120
    defaults:
      run:
        shell: msys2 {0}
    env:
      CCACHE_DIR: ${{ github.workspace }}\.cache\ccache
    steps:
      - uses: actions/checkout@v5
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - uses: actions/cache@v4
        with:
          path: .cache/ccache
          key: windows-${{ github.sha }}
          restore-keys: windows-
      - run: ./dev test
      - run: ./dev package
      - name: Install it, run the sample away from MSYS2, and uninstall it
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          $workspace = "$env:RUNNER_TEMP\boutique été 測試"
          Start-Process -Wait (Get-Item build\packages\*.exe).FullName /S
          Get-Item "$env:ProgramData\Microsoft\Windows\Start Menu\Programs\Freshet\Freshet.lnk"
          $env:PATH = "$env:SystemRoot\System32"
          & "$env:ProgramFiles\Freshet\bin\freshet.exe" sample $workspace --seconds 1
          Start-Process -Wait "$env:ProgramFiles\Freshet\Uninstall.exe" /S
          Get-Item "$workspace\data.duckdb"
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 90
    env:
      CCACHE_DIR: ${{ github.workspace }}/.cache/ccache
      # Only releases are signed.
      FRESHET_SIGNING_IDENTITY: ${{ github.ref_type == 'tag' && secrets.MACOS_SIGNING_IDENTITY || '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: .cache/ccache
          key: macos-${{ github.sha }}
          restore-keys: macos-
      - run: ./dev test
      - name: Put the certificate into a keychain
        if: env.FRESHET_SIGNING_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          certificate=$RUNNER_TEMP/certificate.p12
          base64 --decode <<<"$CERTIFICATE" >"$certificate"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$certificate" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
      - run: ./dev package
      - name: Run the sample from the disk image
        run: |
          cd "$RUNNER_TEMP"
          hdiutil attach "$GITHUB_WORKSPACE"/build/packages/*.dmg -mountpoint image
          image/Freshet.app/Contents/MacOS/freshet sample 'boutique été' --seconds 1
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages
          if-no-files-found: error
