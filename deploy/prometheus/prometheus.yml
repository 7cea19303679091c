global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - leyline-alerts.yml

scrape_configs:
  # The alerts go by this job name.
  - job_name: leyline
    static_configs:
      - targets: ["127.0.0.1:9460"]
