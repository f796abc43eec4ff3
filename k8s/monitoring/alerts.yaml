# Prometheus rules. docs/guides/runbook.md has a row for each alert. `make rules` copies them for the Operator.
groups:
  - name: raise
    rules:
      - alert: RaiseBacklogIsOld
        expr: max by (pack) (raise_backlog_age_seconds) > 60
        for: 5m
        labels: {severity: page}
        annotations: {summary: "Customers of {{ $labels.pack }} have waited {{ $value | humanizeDuration }}"}
      - alert: RaiseMemoryIsSilent
        expr: absent(raise_backlog_age_seconds) or time() - max(raise_backlog_measured_timestamp_seconds) > 60
        for: 2m
        labels: {severity: page}
        annotations: {summary: "No memory service reaches Postgres, so nothing may be getting stored"}
      - alert: RaiseModelIsDown
        expr: max by (model) (raise_model_up) == 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: "No planner can reach {{ $labels.model }}"}
      - alert: RaiseOutboxIsStuck
        expr: max by (topic) (raise_outbox_records) > 500
        for: 10m
        labels: {severity: page}
        annotations: {summary: "Records for {{ $labels.topic }} are not reaching Kafka"}
      - alert: RaiseDeliveriesFail
        expr: max by (pack, receiver) (raise_deliveries{state=~"retrying|failed"}) > 0
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "Events of {{ $labels.pack }} are not reaching {{ $labels.receiver }}"}
      - alert: RaiseTurnsFail
        expr: >-
          sum by (pack) (rate(raise_turns_total{outcome="failed"}[10m]))
          / sum by (pack) (rate(raise_turns_total[10m])) > 0.02
        for: 5m
        labels: {severity: page}
        annotations: {summary: "{{ $value | humanizePercentage }} of the turns of {{ $labels.pack }} end in an apology"}
      - alert: RaiseFallbackSpeaksOften
        expr: >-
          sum by (pack, model) (rate(raise_fallbacks_total[1h]))
          / sum by (pack, model) (rate(raise_turns_total[1h])) > 0.15
        for: 30m
        labels: {severity: ticket}
        annotations: {summary: "{{ $value | humanizePercentage }} of the replies are not {{ $labels.model }}'s own"}
      - alert: RaiseDeadLetters
        expr: sum(increase(raise_dead_letters_total[15m])) > 0
        labels: {severity: ticket}
        annotations: {summary: "Records were refused"}
      - alert: RaiseCanaryRolledBack
        expr: sum by (pack) (increase(raise_canary_rollbacks_total[1h])) > 0
        labels: {severity: ticket}
        annotations: {summary: "A canary of {{ $labels.pack }} was withdrawn"}
