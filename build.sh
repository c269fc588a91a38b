#!/bin/sh
# Builds, runs and tests gojocl. `./build.sh help` lists the commands, which live in tools/build.
set -eu
cd "$(dirname "$0")"
if ! command -v go >/dev/null; then
	echo "build.sh: Go is not installed. Install Go 1.26 or newer from https://go.dev/dl/" >&2
	exit 1
fi
go build -o build/builder ./tools/build
exec build/builder "$@"
