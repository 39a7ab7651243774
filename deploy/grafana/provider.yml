apiVersion: 1
providers:
  - name: Knotline
    type: file
    options:
      path: /etc/grafana/dashboards
