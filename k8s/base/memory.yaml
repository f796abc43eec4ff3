apiVersion: apps/v1
kind: Deployment
metadata:
  name: raise-memory
  labels: {app.kubernetes.io/name: raise-memory, app.kubernetes.io/component: service}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: raise-memory}
  template:
    metadata:
      labels: {app.kubernetes.io/name: raise-memory}
    spec:
      containers:
        - name: raise
          image: raise
          command: [raise, serve, memory]
          resources:
            requests: {cpu: 500m, memory: 384Mi}
            limits: {memory: 384Mi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: raise-memory
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: raise-memory}
---
apiVersion: v1
kind: Service
metadata:
  name: raise-memory
spec:
  clusterIP: None  # so that a gRPC client sees every replica
  selector: {app.kubernetes.io/name: raise-memory}
  ports:
    - {name: grpc, port: 50051}
