groups:
  - name: leyline
    rules:
      - alert: LeylineDown
        expr: up{job="leyline"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer"
          description: "See `systemctl status leyline-server` and the log."

      - alert: LeylineUnhealthy
        expr: leyline_healthy == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot tick or cannot write"
          description: "/healthz says which. Do not restart a server that cannot write, since rewards wait in its memory."

      - alert: LeylineTicksLate
        expr: rate(leyline_late_ticks_total[5m]) / rate(leyline_tick_seconds_count[5m]) > 0.01
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "More than 1% of ticks are late on {{ $labels.instance }}"
          description: "Give it more processor time and threads, or lower max-matches."

      - alert: LeylineCommitsSlow
        expr: histogram_quantile(0.99, rate(leyline_commit_seconds_bucket[5m])) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Commits are slow on {{ $labels.instance }}"
          description: "The disk is slow, or somebody holds a write lock on the database."

      - alert: LeylineQueueLong
        expr: leyline_queue_depth > 200
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The {{ $labels.queue }} queue is long on {{ $labels.instance }}"
          description: "A full queue turns players away as busy."

      - alert: LeylineTurningPlayersAway
        expr: rate(leyline_rejections_total{reason="server_busy"}[5m]) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is full"
          description: "Raise max-matches or max-connections, or add a realm."

      - alert: LeylineMatchFailed
        expr: increase(leyline_match_failures_total[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "A match ended in an error on {{ $labels.instance }}"
          description: "The log has the run and the cause."

      - alert: LeylineDiskLow
        expr: leyline_disk_free_bytes < 2 * leyline_database_bytes + 500e6
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is running out of disk"
          description: "A backup or an upgrade needs room for a copy of the database."

      - alert: LeylineBackupFailed
        expr: increase(leyline_backup_failures_total[30m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "A scheduled backup failed on {{ $labels.instance }}"
          description: "The log has the cause. It is tried again within ten minutes."

      - alert: LeylineBackupOld
        expr: >-
          time() - leyline_last_backup_timestamp_seconds > 2 * 86400
          and time() - process_start_time_seconds > 26 * 3600
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has no backup from the last two days"
          description: "See backup-every."

      - alert: LeylineCertificateExpiring
        expr: leyline_certificate_expiry_timestamp_seconds - time() < 14 * 86400
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "The certificate of {{ $labels.instance }} expires within two weeks"
          description: "Renew it and reload the server."
