apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: raise-postgres
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: raise-postgres}
  ingress:
    - ports: [{port: 5432}]
      from:
        - podSelector:
            matchExpressions:
              - key: app.kubernetes.io/name
                operator: In
                values: [raise-memory, raise-retriever, raise-tools, raise-trainer, raise-migrate, raise-training]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: raise-kafka
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: raise-kafka}
  ingress:
    - ports: [{port: 9092}]
      from:
        - podSelector:
            matchExpressions:
              - key: app.kubernetes.io/name
                operator: In
                values: [raise-ingress, raise-memory, raise-retriever, raise-planner, raise-tools, raise-summarizer, raise-trainer, raise-topics]
