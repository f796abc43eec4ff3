# External Kafka and Postgres, and GPUs for the model and for training. Copy it, and change what is marked.
# Its model server is TGI. We recommend prod-vllm, which builds on it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: raise
labels:
  - pairs: {app.kubernetes.io/part-of: raise}
    includeTemplates: true
resources:
  - ../../base
components:
  - ../../components/tls
  - ../../components/tgi
  - ../../components/keda
  - ../../components/kafka-ca  # change: remove it if the brokers' certificates are from a public authority
  - ../../components/monitoring
  # - ../../components/pack  # your own pack, from an image
images:
  - {name: raise, newName: registry.example.com/raise, newTag: 0.1.0}  # change
  - {name: raise-training, newName: registry.example.com/raise-training, newTag: 0.1.0}  # change
  - {name: raise-tgi, newName: registry.example.com/raise-tgi, newTag: 0.1.0}  # change
configMapGenerator:
  - name: raise
    behavior: merge
    literals:
      - RAISE_KAFKA_BOOTSTRAP=kafka.example.com:9093  # change
      - RAISE_KAFKA_TLS=true
      - RAISE_KAFKA_SASL_MECHANISM=SCRAM-SHA-512
      - RAISE_ARTIFACTS=s3://raise-models  # change
      - RAISE_LEARN_EVERY_HOURS=20
replacements:
  - source: {kind: ConfigMap, name: raise, fieldPath: data.RAISE_KAFKA_BOOTSTRAP}
    targets:
      - select: {kind: ScaledObject, name: raise-planner}
        fieldPaths: [spec.triggers.0.metadata.bootstrapServers]
patches:
  - target: {kind: CronJob}
    patch: |
      - op: replace
        path: /spec/jobTemplate/spec/template/spec/containers/0/resources
        value: {requests: {cpu: "4", memory: 48Gi}, limits: {memory: 48Gi, nvidia.com/gpu: 1}}
      - op: add
        path: /spec/jobTemplate/spec/template/spec/tolerations
        value: [{key: nvidia.com/gpu, operator: Exists}]
      - op: add
        path: /spec/jobTemplate/spec/template/spec/containers/0/env
        value: [{name: RAISE_LEARN_ON_GPU, value: "true"}]
