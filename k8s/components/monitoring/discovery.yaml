# kube-prometheus's own Prometheus may find pods only in the namespaces that let it. The Helm chart's needs none of this.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: raise-prometheus
rules:
  - {apiGroups: [""], resources: [pods], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: raise-prometheus
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: raise-prometheus}
subjects:
  - {kind: ServiceAccount, name: prometheus-k8s, namespace: monitoring}
