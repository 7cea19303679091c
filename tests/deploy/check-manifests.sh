#!/usr/bin/env bash
# Has a real Kubernetes API server, on loopback, judge deploy/kubernetes, and Compose judge deploy/compose.yaml.
# It needs etcd, kube-apiserver, kubectl and docker-compose on PATH, which Debian does not have. From conda-forge:
#   micromamba create -p DIR -c conda-forge etcd kubernetes-server kubernetes-client docker-compose
set -euo pipefail
cd "$(dirname "$0")/../.."

for tool in etcd kube-apiserver kubectl docker-compose openssl python3; do
  command -v "$tool" >/dev/null || { echo "$tool is not on PATH; see the top of $0" >&2; exit 1; }
done

docker-compose -f deploy/compose.yaml --profile monitoring config --format json | python3 -c '
import json, sys
compose = json.load(sys.stdin)
assert compose["networks"]["default"]["enable_ipv6"], "IPv6 players would share one address"
assert "network_mode" not in compose["services"]["prometheus"], "a restart of the realm would cut Prometheus off"'
echo "compose.yaml is valid"

scratch=$(mktemp -d)
started=()
clean_up() {
  ((${#started[@]} == 0)) || kill -KILL "${started[@]}" || true
  wait 2>/dev/null
  rm -rf "$scratch"
}
trap clean_up EXIT

read -r etcd_port peer_port api_port < <(python3 -c '
import socket
held = [socket.create_server(("127.0.0.1", 0)) for _ in range(3)]
print(*(one.getsockname()[1] for one in held))')

etcd --data-dir "$scratch/etcd" --listen-client-urls "http://127.0.0.1:$etcd_port" \
  --advertise-client-urls "http://127.0.0.1:$etcd_port" --listen-peer-urls "http://127.0.0.1:$peer_port" \
  &>"$scratch/etcd.log" &
started+=($!)

token=$(openssl rand -hex 16)
echo "$token,checker,checker,system:masters" >"$scratch/tokens.csv"
openssl genrsa -out "$scratch/accounts.key" 2048 2>/dev/null
kube-apiserver --etcd-servers "http://127.0.0.1:$etcd_port" --cert-dir "$scratch/certificates" \
  --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --secure-port "$api_port" --endpoint-reconciler-type none \
  --token-auth-file "$scratch/tokens.csv" --authorization-mode RBAC --service-cluster-ip-range 10.96.0.0/24 \
  --service-account-issuer https://127.0.0.1 --service-account-key-file "$scratch/accounts.key" \
  --service-account-signing-key-file "$scratch/accounts.key" &>"$scratch/api.log" &
started+=($!)

kube() {
  kubectl --kubeconfig /dev/null --cache-dir "$scratch/cache" --server "https://127.0.0.1:$api_port" --token "$token" \
    --certificate-authority "$scratch/certificates/apiserver.crt" "$@"
}

until kube get --raw /readyz &>/dev/null; do
  if ((SECONDS > 300)) || ! kill -0 "${started[@]}"; then
    tail "$scratch"/*.log >&2
    exit 1
  fi
  sleep 1
done

kube create namespace leyline
kube label namespace leyline pod-security.kubernetes.io/warn=restricted
kube apply --namespace leyline --dry-run=server --validate=strict --warnings-as-errors -f deploy/kubernetes
