version: "2"
run:
  build-tags:
    - platforms
linters:
  default: standard
  enable:
    - errorlint
    - gocognit
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    gocognit:
      min-complexity: 30
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
