# shellcheck shell=bash
# Sourced by each peer's `run`. Reads its flags into $matches and $seconds, installs the peer and its packages in the
# build folder, and goes there.

usage() { echo "usage: run [--matches 1..2000] [--seconds 1..300]" >&2; exit 2; }
matches=100 seconds=10
while (($#)); do
  [[ ${2:-} =~ ^[1-9][0-9]{0,3}$ ]] || usage
  case $1 in
    --matches) matches=$2 ;;
    --seconds) seconds=$2 ;;
    *) usage ;;
  esac
  shift 2
done
((matches <= 2000 && seconds <= 300)) || usage

here=$(dirname "$(readlink -f "$0")")
name=$(basename "$here")
installed=$here/../../../build/peers/$name
mkdir -p "$installed"
cd "$installed" || exit
(
  flock 9
  install -D -m 644 -t "$name" "$here"/*.js
  install -D -m 644 -t peer "$here"/../peer/*.js
  if ! cmp -s "$here"/package.json installed.json; then
    install -m 644 "$here"/package.json .
    npm install --ignore-scripts --no-audit --no-fund --no-update-notifier --no-package-lock --loglevel=error >&2
    cp package.json installed.json
  fi
) 9>lock
