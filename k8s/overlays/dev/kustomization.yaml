# One of everything on CPUs, with the local model, and a Kafka and a Postgres that are not for keeping anything.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: raise
labels:
  - pairs: {app.kubernetes.io/part-of: raise}
    includeTemplates: true
resources:
  - ../../base
  - postgres.yaml
  - kafka.yaml
  - network.yaml
images:
  - {name: raise, newTag: dev}
  - {name: raise-training, newTag: dev}
configMapGenerator:
  - name: raise
    behavior: merge
    literals:
      - RAISE_DATABASE_URL=postgresql://postgres@raise-postgres:5432/postgres  # libpq reads PGPASSWORD from the secret
      - RAISE_KAFKA_BOOTSTRAP=raise-kafka:9092
      - RAISE_MODEL_THREADS=2
patches:
  - target: {labelSelector: app.kubernetes.io/component=service}
    patch: |
      - {op: add, path: /spec/replicas, value: 1}
  - target: {kind: Deployment, name: raise-planner}
    patch: |
      - op: replace
        path: /spec/template/spec/containers/0/resources
        value: {requests: {cpu: "2", memory: 2Gi}, limits: {memory: 2Gi}}
  - target: {kind: CronJob}  # planners could not reach its versions until RAISE_ARTIFACTS names a shared store
    patch: |
      - {op: add, path: /spec/suspend, value: true}
