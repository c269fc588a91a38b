version: "2"
run:
  allow-parallel-runners: true
linters:
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - lll
    - misspell
    - unconvert
  settings:
    gocritic:
      disabled-checks:
        # These two fire on the code that cgo writes.
        - dupSubExpr
        - underef
    lll:
      line-length: 120
  exclusions:
    presets:
      - std-error-handling
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
