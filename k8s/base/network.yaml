# Who may call whom. Egress stays open, as the database, the brokers and a pack's own systems may be anywhere.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: raise-default-deny
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: raise}
  policyTypes: [Ingress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: raise-ingress
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: raise-ingress}
  ingress:
    - ports: [{port: 50051}, {port: 8080}, {port: 8090}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: raise-metrics
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: raise}
  ingress:
    - ports: [{port: metrics}]
      from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: raise-memory
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: raise-memory}
  ingress:
    - ports: [{port: 50051}]
      from:
        - podSelector:
            matchExpressions:
              - key: app.kubernetes.io/name
                operator: In
                values: [raise-ingress, raise-planner, raise-summarizer]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: raise-retriever
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: raise-retriever}
  ingress:
    - ports: [{port: 50051}]
      from:
        - podSelector:
            matchExpressions:
              - key: app.kubernetes.io/name
                operator: In
                values: [raise-ingress, raise-memory, raise-planner, raise-tools, raise-trainer]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: raise-tools
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: raise-tools}
  ingress:
    - ports: [{port: 50051}]
      from:
        - podSelector:
            matchExpressions:
              - key: app.kubernetes.io/name
                operator: In
                values: [raise-ingress, raise-memory, raise-planner, raise-retriever, raise-trainer]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: raise-summarizer
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: raise-summarizer}
  ingress:
    - ports: [{port: 50051}]
      from:
        - podSelector:
            matchExpressions:
              - key: app.kubernetes.io/name
                operator: In
                values: [raise-planner]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: raise-trainer
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: raise-trainer}
  ingress:
    - ports: [{port: 50051}]
      from:
        - podSelector:
            matchExpressions:
              - key: app.kubernetes.io/name
                operator: In
                values: [raise-ingress, raise-memory, raise-planner]
