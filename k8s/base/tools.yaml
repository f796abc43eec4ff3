apiVersion: apps/v1
kind: Deployment
metadata:
  name: raise-tools
  labels: {app.kubernetes.io/name: raise-tools, app.kubernetes.io/component: service}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: raise-tools}
  template:
    metadata:
      labels: {app.kubernetes.io/name: raise-tools}
    spec:
      containers:
        - name: raise
          image: raise
          command: [raise, serve, tools]
          resources:
            requests: {cpu: 250m, memory: 512Mi}
            limits: {memory: 512Mi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: raise-tools
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: raise-tools}
---
apiVersion: v1
kind: Service
metadata:
  name: raise-tools
spec:
  clusterIP: None  # so that a gRPC client sees every replica
  selector: {app.kubernetes.io/name: raise-tools}
  ports:
    - {name: grpc, port: 50051}
