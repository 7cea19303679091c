# For `promtool test rules`: the same hour on a realm that is well and on one where everything is wrong.
rule_files: [../../deploy/prometheus/leyline-alerts.yml]

tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="leyline", instance="well"}', values: 1x70}
      - {series: 'up{job="leyline", instance="ill"}', values: 0x70}
      - {series: 'leyline_healthy{instance="well"}', values: 1x70}
      - {series: 'leyline_healthy{instance="ill"}', values: 0x70}
      - {series: 'leyline_tick_seconds_count{instance="well"}', values: 0+3600x70}
      - {series: 'leyline_tick_seconds_count{instance="ill"}', values: 0+3600x70}
      - {series: 'leyline_late_ticks_total{instance="well"}', values: 0+5x70}
      - {series: 'leyline_late_ticks_total{instance="ill"}', values: 0+100x70}
      - {series: 'leyline_commit_seconds_bucket{instance="well", le="0.1"}', values: 0+60x70}
      - {series: 'leyline_commit_seconds_bucket{instance="well", le="+Inf"}', values: 0+60x70}
      - {series: 'leyline_commit_seconds_bucket{instance="ill", le="1"}', values: 0+60x70}
      - {series: 'leyline_commit_seconds_bucket{instance="ill", le="+Inf"}', values: 0+60x70}
      - {series: 'leyline_queue_depth{instance="well", queue="store"}', values: 3x70}
      - {series: 'leyline_queue_depth{instance="ill", queue="store"}', values: 900x70}
      - {series: 'leyline_rejections_total{instance="well", reason="wrong_password"}', values: 0+1x70}
      - {series: 'leyline_rejections_total{instance="ill", reason="server_busy"}', values: 0+1x70}
      - {series: 'leyline_match_failures_total{instance="well"}', values: 2x70}
      - {series: 'leyline_match_failures_total{instance="ill"}', values: 0x60 1x10}
      - {series: 'leyline_backup_failures_total{instance="well"}', values: 0x70}
      - {series: 'leyline_backup_failures_total{instance="ill"}', values: 0x60 1x10}
      - {series: 'leyline_database_bytes{instance="well"}', values: 1000000000x70}
      - {series: 'leyline_database_bytes{instance="ill"}', values: 1000000000x70}
      - {series: 'leyline_disk_free_bytes{instance="well"}', values: 9000000000x70}
      - {series: 'leyline_disk_free_bytes{instance="ill"}', values: 1000000000x70}
      - {series: 'process_start_time_seconds{instance="well"}', values: -900000x70}
      - {series: 'process_start_time_seconds{instance="ill"}', values: -900000x70}
      - {series: 'leyline_last_backup_timestamp_seconds{instance="well"}', values: -80000x70}
      - {series: 'leyline_last_backup_timestamp_seconds{instance="ill"}', values: -200000x70}
      - {series: 'leyline_certificate_expiry_timestamp_seconds{instance="well"}', values: 5000000x70}
      - {series: 'leyline_certificate_expiry_timestamp_seconds{instance="ill"}', values: 500000x70}
    promql_expr_test:
      - expr: count by (instance) (ALERTS{alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - {labels: '{instance="ill"}', value: 11}
