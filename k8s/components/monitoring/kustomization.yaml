# For the Prometheus Operator, with a Prometheus in the namespace `monitoring`: see docs/guides/kubernetes.md.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - monitor.yaml
  - rules.yaml
  - discovery.yaml
patches:
  # The kube-prometheus-stack chart takes only the monitors and rules that have its release's name.
  - target: {group: monitoring.coreos.com}
    patch: |
      - {op: add, path: /metadata/labels, value: {release: kube-prometheus-stack}}
