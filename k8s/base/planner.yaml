apiVersion: apps/v1
kind: Deployment
metadata:
  name: raise-planner
  labels: {app.kubernetes.io/name: raise-planner, app.kubernetes.io/component: service}
spec:  # no replicas, which would undo the autoscaler at every apply
  selector:
    matchLabels: {app.kubernetes.io/name: raise-planner}
  template:
    metadata:
      labels: {app.kubernetes.io/name: raise-planner}
    spec:
      containers:
        - name: raise
          image: raise
          command: [raise, serve, planner]
          resources:
            requests: {cpu: 250m, memory: 512Mi}
            limits: {memory: 512Mi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: raise-planner
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: raise-planner}
