# Trusts the brokers' private authority, from the secret `raise-kafka-ca`. List it after the component keda.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
configMapGenerator:
  - name: raise
    behavior: merge
    literals: [RAISE_KAFKA_TLS_CA=/kafka-ca/ca.crt]
patches:
  - target: {labelSelector: "app.kubernetes.io/component in (service, setup)"}
    patch: |
      - {op: add, path: /spec/template/spec/volumes/-, value: {name: kafka-ca, secret: {secretName: raise-kafka-ca}}}
      - op: add
        path: /spec/template/spec/containers/0/volumeMounts/-
        value: {name: kafka-ca, mountPath: /kafka-ca, readOnly: true}
  - target: {kind: CronJob}
    patch: |
      - op: add
        path: /spec/jobTemplate/spec/template/spec/volumes/-
        value: {name: kafka-ca, secret: {secretName: raise-kafka-ca}}
      - op: add
        path: /spec/jobTemplate/spec/template/spec/containers/0/volumeMounts/-
        value: {name: kafka-ca, mountPath: /kafka-ca, readOnly: true}
  - target: {kind: TriggerAuthentication, name: raise-kafka}
    patch: |
      - {op: add, path: /spec/secretTargetRef/-, value: {parameter: ca, name: raise-kafka-ca, key: ca.crt}}
