# One realm: docker compose -f deploy/compose.yaml up -d
# With Prometheus on 127.0.0.1:9090 as well, put --profile monitoring before "up".
name: leyline

services:
  realm:
    image: leyline-server
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      LEYLINE_NAME: ${LEYLINE_NAME:-}
      LEYLINE_GREETING: ${LEYLINE_GREETING:-}
      LEYLINE_SERVER_PASSWORD: ${LEYLINE_SERVER_PASSWORD:-}
    ports:
      - "7460:7460"
      - "127.0.0.1:9460:9460"
    volumes:
      - realm:/var/lib/leyline
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 45s
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v2.53.0
    profiles: [monitoring]
    ports:
      - "127.0.0.1:9090:9090"
    volumes:
      - ./compose-prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./prometheus/leyline-alerts.yml:/etc/prometheus/leyline-alerts.yml:ro
      - prometheus:/prometheus
    restart: unless-stopped

networks:
  default:
    # Without it Docker passes IPv6 through a proxy, and all who come that way share its address in limits and bans.
    # It needs Docker Engine 27 or later.
    enable_ipv6: true

volumes:
  realm:
  prometheus:
