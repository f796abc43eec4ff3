apiVersion: apps/v1
kind: Deployment
metadata:
  name: raise-ingress
  labels: {app.kubernetes.io/name: raise-ingress, app.kubernetes.io/component: service}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: raise-ingress}
  template:
    metadata:
      labels: {app.kubernetes.io/name: raise-ingress}
    spec:
      containers:
        - name: raise
          image: raise
          command: [raise, serve, ingress]
          resources:
            requests: {cpu: 250m, memory: 384Mi}
            limits: {memory: 384Mi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: raise-ingress
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: raise-ingress}
---
apiVersion: v1
kind: Service
metadata:
  name: raise-ingress
spec:
  selector: {app.kubernetes.io/name: raise-ingress}
  ports:
    - {name: grpc, port: 50051}
    - {name: http, port: 8080}
---
# The only Service to put on the internet: it has the widget's and the channels' routes, and nothing else.
apiVersion: v1
kind: Service
metadata:
  name: raise-widget
spec:
  selector: {app.kubernetes.io/name: raise-ingress}
  ports:
    - {name: widget, port: 8090}
