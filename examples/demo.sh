#!/bin/sh
# Learn from the example transcripts in a throwaway home. Usage: demo.sh [PATH_OF_EVOLVE]
set -eu
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
env -i HOME="$home" EVOLVE_HOME="$home/.evolve" PATH="$PATH" TERM="${TERM:-}" LANG="${LANG:-C.UTF-8}" \
    "${1:-evolve}" learn "$(dirname "$0")/transcripts"
