# A team's own pack, as an image with nothing in it but the pack's folder. Its tag is the pack's version.
# Image volumes need Kubernetes 1.35, or 1.33 with their feature gate.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
configMapGenerator:
  - name: raise
    behavior: merge
    literals: [RAISE_PACK=/pack]
patches:
  - target: {labelSelector: "app.kubernetes.io/component in (service, setup)"}
    patch: |
      - {op: add, path: /spec/template/spec/volumes/-, value: {name: pack, image: {reference: raise-pack}}}
      - {op: add, path: /spec/template/spec/containers/0/volumeMounts/-, value: {name: pack, mountPath: /pack}}
  - target: {kind: Deployment, name: raise-model}
    patch: |
      - {op: add, path: /spec/template/spec/volumes/-, value: {name: pack, image: {reference: raise-pack}}}
      - {op: add, path: /spec/template/spec/initContainers/0/volumeMounts/-, value: {name: pack, mountPath: /pack}}
  - target: {kind: CronJob}
    patch: |
      - op: add
        path: /spec/jobTemplate/spec/template/spec/volumes/-
        value: {name: pack, image: {reference: raise-pack}}
      - op: add
        path: /spec/jobTemplate/spec/template/spec/containers/0/volumeMounts/-
        value: {name: pack, mountPath: /pack}
configurations:
  - images.yaml
