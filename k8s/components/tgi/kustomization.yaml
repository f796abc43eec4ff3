# The model server, on a GPU. The base model's files must be in the folder `base` of the volume `raise-base-model`.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - model.yaml
  - network.yaml
configMapGenerator:
  - name: raise
    behavior: merge
    literals:
      - RAISE_MODEL_BACKEND=tgi
      - RAISE_MODEL_URL=http://raise-model:8080
      - RAISE_LEARN_BASE=/models/base
patches:
  - target: {kind: CronJob}
    patch: |
      - op: add
        path: /spec/jobTemplate/spec/template/spec/volumes/-
        value: {name: base, persistentVolumeClaim: {claimName: raise-base-model, readOnly: true}}
      - op: add
        path: /spec/jobTemplate/spec/template/spec/containers/0/volumeMounts/-
        value: {name: base, mountPath: /models, readOnly: true}
