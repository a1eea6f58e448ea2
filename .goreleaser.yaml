version: 2
project_name: denizen

before:
  hooks:
    - make release-files

builds:
  - main: ./cmd/denizen
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/denizen-sim/denizen.release={{.Version}}"]
    mod_timestamp: "{{.CommitTimestamp}}"

archives:
  - format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - CHANGELOG.md
      - LICENSE
      - NOTICE
      - docs/*
      - deploy/**
      - {src: bin/release/*, strip_parent: true}

nfpms:
  - formats: [deb]
    description: Simulates people who think with language models
    maintainer: The Denizen Authors
    license: Apache-2.0
    section: science
    recommends: [ca-certificates]
    contents:
      - {src: bin/release/denizen.bash, dst: /usr/share/bash-completion/completions/denizen}
      - {src: bin/release/denizen.zsh, dst: /usr/share/zsh/vendor-completions/_denizen}
      - {src: bin/release/denizen.fish, dst: /usr/share/fish/vendor_completions.d/denizen.fish}
      - {src: bin/release/*.schema.json, dst: /usr/share/denizen/}
      - {src: bin/release/THIRD_PARTY_NOTICES.txt, dst: /usr/share/doc/denizen/}
      - {src: NOTICE, dst: /usr/share/doc/denizen/copyright}
      - {src: docs/*, dst: /usr/share/doc/denizen/}

changelog:
  disable: true # CHANGELOG.md is written for users
