rule_files: [../../deploy/prometheus/alerts.yml]

tests:
  - name: a healthy line
    interval: 1m
    input_series:
      - {series: 'up{job="knotline"}', values: 1x30}
      - {series: knotline_armed, values: 1x30}
      - {series: knotline_belt_speed_meters_per_minute, values: 50x30}
      - {series: knotline_frames_lost_total, values: 3x30}
      - {series: knotline_database_up, values: 1x30}
      - {series: 'knotline_boards_total{origin="line", grade="I"}', values: 0+100x30}
      - {series: 'knotline_boards_total{origin="line", grade="ungraded"}', values: 0+1x30}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 25m, exp_samples: []}

  - name: a line in trouble
    interval: 1m
    input_series:
      - {series: knotline_armed, values: 0x30}
      - {series: knotline_belt_speed_meters_per_minute, values: 50x30}
      - {series: knotline_frames_lost_total, values: 0+1x30}
      - {series: knotline_plc_dropped_total, values: 0+1x30}
      - {series: knotline_database_up, values: 0x30}
      - {series: 'knotline_device_up{device="camera"}', values: 0x30}
      - {series: 'knotline_boards_total{origin="line", grade="I"}', values: 0+10x30}
      - {series: 'knotline_boards_total{origin="line", grade="ungraded"}', values: 0+1x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 25m
        exp_samples:
          - {labels: '{alertname="KnotlineRunningDisarmed"}', value: 1}
          - {labels: '{alertname="KnotlineLosingFrames"}', value: 1}
          - {labels: '{alertname="KnotlinePlcLosingResults"}', value: 1}
          - {labels: '{alertname="KnotlineDatabaseAway"}', value: 1}
          - {labels: '{alertname="KnotlineDeviceDown"}', value: 1}
          - {labels: '{alertname="KnotlineManyUngraded"}', value: 1}
