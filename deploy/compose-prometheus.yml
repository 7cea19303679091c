# For the Prometheus of compose.yaml. It looks the realm up by name, so it finds a restarted container again.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - leyline-alerts.yml

scrape_configs:
  # The alerts go by this job name.
  - job_name: leyline
    static_configs:
      - targets: ["realm:9460"]
