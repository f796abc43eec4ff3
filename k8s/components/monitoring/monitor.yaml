# Every pod of ours with a port `metrics`: the services and the model server.
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: raise
spec:
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels: {app.kubernetes.io/part-of: raise}
  podMetricsEndpoints:
    - {port: metrics, interval: 15s}
